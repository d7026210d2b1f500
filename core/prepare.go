package core

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/vectors"
)

// Prepared is a set of documents, split, tokenized and embedded. It answers any number of Options, and
// keeps what a method has fitted to it. It is safe for concurrent use: calls take turns.
type Prepared struct {
	holder
	documents []Document

	mu    sync.Mutex
	other *methods.Input // for the last other model that was asked for
}

// The alias keeps the embedded field unexported.
type holder = methods.Holder

// Prepare does the work that all summaries of the documents share.
func Prepare(ctx context.Context, documents []Document, model *vectors.Model) (*Prepared, error) {
	if model == nil {
		return nil, badOption("model", "none is set: models.General returns the shipped one")
	}
	if err := checkDocuments(documents); err != nil {
		return nil, err
	}
	p := &Prepared{documents: slices.Clone(documents)}
	for i, d := range documents {
		p.documents[i].Blocks = slices.Clone(d.Blocks)
	}
	input, err := p.prepare(ctx, model)
	if err != nil {
		return nil, err
	}
	p.holder = methods.Hold(input)
	return p, nil
}

func (p *Prepared) prepare(ctx context.Context, model *vectors.Model) (*methods.Input, error) {
	documents := make([]text.Document, len(p.documents))
	for i, d := range p.documents {
		documents[i] = text.Document{Title: d.Title, Text: d.Text, Blocks: joinBlocks(d)}
	}
	t, err := text.New(ctx, documents, model)
	if err != nil {
		return nil, err
	}
	if len(t.Sentences) == 0 {
		return nil, errors.New("the text is empty: there are no words to summarize")
	}
	return methods.NewInput(embed.New(t, model)), nil
}

// inputFor returns the text as prepared with model. The caller holds p.mu.
func (p *Prepared) inputFor(ctx context.Context, model *vectors.Model) (*methods.Input, error) {
	if input := methods.InputOf(p); model == nil || model == input.Space.Model {
		return input, nil
	}
	var err error
	if p.other == nil || p.other.Space.Model != model {
		p.other, err = p.prepare(ctx, model)
	}
	return p.other, err
}

// Units returns the sentences, headings and asides of the documents, in source order.
func (p *Prepared) Units() []Unit {
	kinds := [...]Kind{text.Prose: KindSentence, text.Heading: KindHeading, text.Item: KindItem, text.Aside: KindAside}
	t := methods.InputOf(p).Text
	units := make([]Unit, 0, len(t.Sentences)+len(t.Others))
	add := func(u text.Unit) { units = append(units, Unit{u.Document, u.Start, u.End, u.Text, kinds[u.Kind]}) }
	others := t.Others
	for _, s := range t.Sentences {
		for len(others) > 0 && compareRef(others[0], Ref{s.Document, s.Start}) < 0 {
			add(others[0])
			others = others[1:]
		}
		add(s.Unit)
	}
	for _, u := range others {
		add(u)
	}
	return units
}

func compareRef(u text.Unit, ref Ref) int {
	return cmp.Or(cmp.Compare(u.Document, ref.Document), cmp.Compare(u.Start, ref.Start))
}

func checkDocuments(documents []Document) error {
	if len(documents) > MaxDocuments {
		return fmt.Errorf("there are %d documents, and the limit is %d", len(documents), MaxDocuments)
	}
	size := 0
	for _, d := range documents {
		size += len(d.Text) + len(d.Title)
	}
	if size > MaxTextBytes {
		return fmt.Errorf("the text has %d bytes, and the limit is %d MB", size, MaxTextBytes>>20)
	}
	for i, d := range documents {
		if err := d.check(); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(d.Name, fmt.Sprint("document ", i+1)), err)
		}
	}
	return nil
}

func (d Document) check() error {
	if !utf8.ValidString(d.Text) {
		return errors.New("the text is not valid UTF-8")
	}
	return checkBlocks(d)
}
