package core

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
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
	documents []Document
	input     *methods.Input

	mu    sync.Mutex
	other *methods.Input // for the last other model that was asked for
}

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
	var err error
	if p.input, err = p.prepare(ctx, model); err != nil {
		return nil, err
	}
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
	if model == nil || model == p.input.Space.Model {
		return p.input, nil
	}
	var err error
	if p.other == nil || p.other.Space.Model != model {
		p.other, err = p.prepare(ctx, model)
	}
	return p.other, err
}

// blockKinds maps the kinds that a Block may have.
var blockKinds = map[Kind]text.Kind{
	"": text.Prose, KindParagraph: text.Prose, KindHeading: text.Heading, KindItem: text.Item, KindAside: text.Aside,
}

// joinBlocks returns the document's blocks, with each paragraph whole across its pages.
func joinBlocks(d Document) []text.Block {
	blocks := make([]text.Block, 0, len(d.Blocks))
	for _, b := range d.Blocks {
		if n := len(blocks); n > 0 && b.Continues && strings.TrimSpace(d.Text[blocks[n-1].End:b.Start]) == "" {
			blocks[n-1].End = b.End
			continue
		}
		blocks = append(blocks, text.Block{Kind: blockKinds[b.Kind], Start: b.Start, End: b.End})
	}
	return blocks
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
	between := func(i int) bool { return i == len(d.Text) || utf8.RuneStart(d.Text[i]) }
	end := 0
	for i, b := range d.Blocks {
		if _, ok := blockKinds[b.Kind]; !ok {
			return fmt.Errorf("block %d is of the unknown kind %q", i, b.Kind)
		}
		if b.Start < end || b.End < b.Start || b.End > len(d.Text) || !between(b.Start) || !between(b.End) {
			return fmt.Errorf("block %d is out of order, outside the text or inside a character", i)
		}
		end = b.End
	}
	return nil
}

// Units returns the sentences, headings and asides of the documents, in source order.
func (p *Prepared) Units() []Unit {
	kinds := [...]Kind{text.Prose: KindSentence, text.Heading: KindHeading, text.Item: KindItem, text.Aside: KindAside}
	t := p.input.Text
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
