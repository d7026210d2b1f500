package main

import (
	"context"
	"runtime"

	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core"
	"github.com/pith/pith/core/vectors"
)

// A text is prepared documents, with the means to speak of them in its caller's offsets.
type text struct {
	*core.Prepared
	rulers []ruler // one a document, or none if the caller counts bytes
}

func prepare(ctx context.Context, data []byte, utf16 bool, model *vectors.Model) (*text, error) {
	sent, err := wire.DecodeDocuments(data)
	if err != nil {
		return nil, &wire.Error{Code: wire.CodeUsage, Message: "the documents cannot be read: " + err.Error()}
	}
	// WebAssembly's memory never shrinks, so a book takes the room of the last before it asks for more.
	const book = 1 << 20 // bytes
	if len(data) >= book {
		runtime.GC()
	}
	t := &text{}
	documents := make([]core.Document, len(sent))
	for i, d := range sent {
		if utf16 {
			t.rulers = append(t.rulers, newRuler(d.Text))
		}
		documents[i] = core.Document{Name: d.Name, Title: d.Title, Text: d.Text}
		for _, b := range d.Blocks {
			documents[i].Blocks = append(documents[i].Blocks, core.Block{
				Kind: core.Kind(b.Kind), Start: t.inward(i, b.Start), End: t.inward(i, b.End), Page: b.Page, Continues: b.Continues,
			})
		}
	}
	t.Prepared, err = core.Prepare(ctx, documents, model)
	return t, err
}

func (t *text) inward(document, offset int) int {
	if document < 0 || document >= len(t.rulers) {
		return offset
	}
	return t.rulers[document].bytes(offset)
}

func (t *text) outward(document, start, end int) (int, int) {
	if t.rulers == nil {
		return start, end
	}
	return t.rulers[document].units(start), t.rulers[document].units(end)
}

func (t *text) refsInward(refs []core.Ref) {
	for i, ref := range refs {
		refs[i].Start = t.inward(ref.Document, ref.Start)
	}
}

func (t *text) sentencesOutward(sentences []core.Sentence) {
	for i, s := range sentences {
		sentences[i].Start, sentences[i].End = t.outward(s.Document, s.Start, s.End)
	}
}
