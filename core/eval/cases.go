package eval

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/pith/pith/core"
)

// A Case is something to summarize, with the summaries that people wrote of it.
type Case struct {
	ID     string `json:"id"`
	Query  string `json:"query,omitempty"`
	Domain string `json:"domain,omitempty"`
	// Words is the budget.
	Words      int             `json:"words"`
	Documents  []core.Document `json:"documents"`
	References []string        `json:"references,omitempty"`
	// Source says where the case came from, for messages: "dev.jsonl, line 3".
	Source string `json:"-"`
}

// Cases reads a case file as a stream: JSON Lines, plain or compressed with zstd or gzip, a line of at most 64 MB.
// A case needs an id, a budget and a document. The sequence ends at the first error, which gives name and the line.
func Cases(r io.Reader, name string) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		for line, err := range jsonLines(r, name) {
			c := Case{Source: line.source}
			if err == nil {
				err = line.decode(&c, c.check)
			}
			if !yield(c, err) || err != nil {
				return
			}
		}
	}
}

func (c *Case) check() error {
	switch {
	case c.ID == "":
		return errors.New(`the case has no "id"`)
	case c.Words <= 0:
		return errors.New(`the case needs "words", a budget above zero`)
	case len(c.Documents) == 0:
		return errors.New(`the case has no "documents"`)
	case len(c.Documents) > core.MaxDocuments:
		return fmt.Errorf("the case has %d documents, and the limit is %d", len(c.Documents), core.MaxDocuments)
	}
	size := 0
	for _, d := range c.Documents {
		size += len(d.Text)
	}
	switch {
	case size == 0:
		return errors.New(`no document of the case has any "text"`)
	case size > core.MaxTextBytes:
		return fmt.Errorf("the case has more than the limit of %d MB of text", core.MaxTextBytes>>20)
	}
	return nil
}

// Summaries reads a summarizer's output, one {"id", "summary"} object a line, in the forms that Cases takes.
// It returns the summaries by id.
func Summaries(r io.Reader, name string) (map[string]string, error) {
	summaries := map[string]string{}
	for line, err := range jsonLines(r, name) {
		if err != nil {
			return nil, err
		}
		var row struct {
			ID      string  `json:"id"`
			Summary *string `json:"summary"`
		}
		err := line.decode(&row, func() error {
			if row.ID == "" || row.Summary == nil {
				return errors.New(`the line needs an "id" and a "summary"`)
			}
			if _, ok := summaries[row.ID]; ok {
				return fmt.Errorf("a second summary has the id %q", row.ID)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		summaries[row.ID] = *row.Summary
	}
	return summaries, nil
}
