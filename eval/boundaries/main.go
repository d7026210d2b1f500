// Boundaries scores the sentence splitter on treebank files: one {"paragraphs": [[sentence, ...]]} a line.
// It joins each paragraph with spaces, and prints a table row of the boundaries found inside them.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

type counts struct{ right, found, wanted float64 }

func main() {
	for _, path := range os.Args[1:] {
		data, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		var c counts
		for line := range strings.Lines(string(data)) {
			var document struct{ Paragraphs [][]string }
			if err := json.Unmarshal([]byte(line), &document); err != nil {
				log.Fatal(err)
			}
			for _, sentences := range document.Paragraphs {
				c.add(sentences)
			}
		}
		fmt.Printf("| %s | %.1f | %.1f | %.1f |\n", strings.TrimSuffix(filepath.Base(path), ".jsonl"),
			100*c.right/c.found, 100*c.right/c.wanted, 200*c.right/(c.found+c.wanted))
	}
}

func (c *counts) add(sentences []string) {
	ends, at := map[int]bool{}, 0
	for _, s := range sentences[:len(sentences)-1] {
		ends[at+len(s)] = true
		at += len(s) + 1
	}
	c.wanted += float64(len(ends))
	p, err := core.Prepare(context.Background(), []core.Document{{Text: strings.Join(sentences, " ")}}, models.General())
	if err != nil { // a paragraph without words, in which no boundary is found
		return
	}
	units := p.Units()
	for _, u := range units[:len(units)-1] {
		c.found++
		if ends[u.End] {
			c.right++
		}
	}
}
