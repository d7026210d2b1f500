package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// printWeights lists what a plain file server sends for the first summary, and what loads later.
func (s *site) printWeights(w io.Writer) {
	first, later := map[string]int{"the service worker": len(s.files["pith-sw.js"])}, map[string]int{}
	for _, name := range s.shell {
		if !strings.HasPrefix(name, "assets/worker.") || name == s.workers["engine"] {
			first["the page, its scripts and styles"] += len(s.files[name])
		}
	}
	for _, p := range s.parts {
		if p.first() {
			first[p.label] += len(p.data)
		} else {
			later[p.label] += len(p.data)
		}
	}
	total := 0
	row := func(bytes int, label string) { fmt.Fprintf(w, "%10d  %s\n", bytes, label) }
	for _, label := range slices.Sorted(maps.Keys(first)) {
		row(first[label], label)
		total += first[label]
	}
	row(total, "FIRST LOAD")
	for _, label := range slices.Sorted(maps.Keys(later)) {
		row(later[label], label+", on first use")
	}
	row(len(s.files["pith.js"]), fmt.Sprintf("pith.js (%d gzipped)", len(gzipped(s.files["pith.js"], gzip.DefaultCompression))))
	row(len(s.singleFile), "pith.html")
}
