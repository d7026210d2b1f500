package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A part is a file that the browser downloads when it is needed. web/static/site.d.ts is its other end.
type part struct {
	name  string // by which scripts and workers ask for it
	label string // what messages call it
	file  string // its file name, before the hash goes in
	data  []byte
	path  string // in the site
}

// firstParts are all that the app's first summary needs.
var firstParts = []string{"app", "engine", "model/general", "ranker/auto"}

func (p part) first() bool { return slices.Contains(firstParts, p.name) }

func (p part) inWidget() bool {
	return p.name == "engine" || strings.HasPrefix(p.name, "model/") || strings.HasPrefix(p.name, "ranker/")
}

func (p part) inSingleFile() bool {
	return p.first() || p.name == "reader" || strings.HasPrefix(p.name, "ranker/")
}

// programs are the Go programs for the browser. All but the first are workers.
var programs = []struct{ name, dir, label string }{
	{"app", "./app", "the app"},
	{"engine", "./app/engine", "the engine"},
	{"reader", "./app/reader", "the file reader"},
	{"trainer", "./app/trainer", "the trainer"},
}

func gatherParts() ([]part, error) {
	work, err := os.MkdirTemp("", "pith-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	overlay, err := trimOverlay(work)
	if err != nil {
		return nil, err
	}
	var parts []part
	for _, p := range programs {
		data, err := buildWASM(p.dir, overlay)
		if err != nil {
			return nil, err
		}
		// Given ".gz", some servers add a Content-Encoding, and the browser then hides the true size and bytes.
		parts = append(parts, part{name: p.name, label: p.label, file: p.name + ".wasm.gzip", data: data})
	}
	for _, pattern := range []string{"models/*.pith", "models/*.pack", "models/*.ranker", static + "/pdfjs/*.mjs"} {
		names, err := filepath.Glob(pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			p := describe(filepath.Base(name))
			if p.data, err = os.ReadFile(name); err != nil {
				return nil, err
			}
			parts = append(parts, p)
		}
	}
	return parts, nil
}

func describe(file string) part {
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	switch filepath.Ext(file) {
	case ".ranker":
		return part{name: "ranker/" + stem, label: fmt.Sprintf("the weights of %s", stem), file: file}
	case ".mjs":
		// Not every server knows that .mjs is JavaScript.
		return part{name: "pdfjs/" + file, label: "the PDF reader", file: strings.ReplaceAll(stem, ".", "-") + ".js"}
	default:
		return part{name: "model/" + stem, label: fmt.Sprintf("the %s model", stem), file: file}
	}
}
