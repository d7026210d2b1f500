package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/markdown"
)

// A summary is a result with the documents that its offsets point into.
type summary struct {
	*core.Result
	Documents []core.Document `json:"documents"`
}

func (s summary) write(w io.Writer, format string) error {
	text := s.Summary + "\n"
	switch format {
	case "json":
		return writeJSON(w, s)
	case "markdown":
		var items strings.Builder
		for _, sentence := range s.Sentences {
			items.WriteString(markdown.Item(sentence.Text, s.Documents[sentence.Document].Name, sentence.Heading, sentence.Page))
		}
		text = items.String()
	}
	_, err := io.WriteString(w, text)
	return err
}

// writeTitled writes one of several summaries, under the name of its document.
func (s summary) writeTitled(w io.Writer, format string, first bool) error {
	if format != "json" {
		title := fmt.Sprintf("==> %s <==\n", printable(s.Documents[0].Name))
		if format == "markdown" {
			title = fmt.Sprintf("## %s\n\n", markdown.Escape(s.Documents[0].Name))
		}
		if !first {
			title = "\n" + title
		}
		if _, err := io.WriteString(w, title); err != nil {
			return err
		}
	}
	return s.write(w, format)
}
