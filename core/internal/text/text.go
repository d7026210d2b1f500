// Package text splits documents into sentences and words, as offsets into the untouched text.
package text

import (
	"context"
)

// A Document is a text and its layout. With no blocks, the layout is inferred.
type Document struct {
	Title  string
	Text   string
	Blocks []Block
}

// A Unit is a sentence, a heading or an aside.
type Unit struct {
	Kind       Kind
	Document   int
	Start, End int
	Text       string // as it reads: see mend
}

// A Sentence is a unit that may enter a summary.
type Sentence struct {
	Unit
	Length    int     // in words, as budgets count them
	Tokens    []int32 // indexes into Text.Words, stop words too
	Position  int     // among the sentences of its document
	Paragraph int     // counted over all documents
	Heading   int     // the nearest above it in its document, as an index into Text.Others, or -1
	Original  int     // the first sentence with the same words: itself, unless it is a repeat
}

// A Text is a set of documents, split and tokenized. It is not changed once built.
type Text struct {
	Sentences []Sentence // in source order
	Others    []Unit     // headings and asides, in source order
	// Starts[d] is the first sentence of document d, and the last entry is len(Sentences).
	Starts []int
	// Titles has the tokens of each document's title: the one given, or else a heading that opens it.
	Titles [][]int32
	Length int // of all sentences, in words
	// Chopped reports that a run without punctuation was cut into pieces.
	Chopped bool

	Dictionary
}

const (
	checkEvery = 512 // sentences between looks at the context
	// maxSentences bounds memory on text of very short lines: a sentence takes 1.5 kB.
	maxSentences = 1_000_000
)

// New splits and tokenizes documents. The vocabulary mends hyphens and tells the language.
func New(ctx context.Context, documents []Document, vocabulary Vocabulary) (*Text, error) {
	t, err := split(ctx, documents, vocabulary)
	if err != nil {
		return nil, err
	}
	size := 0
	for _, d := range documents {
		size += len(d.Text)
	}
	words := newInterner(size)
	for i := range t.Sentences {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		t.Sentences[i].Tokens = words.tokens(t.Sentences[i].Text)
	}
	t.Titles = make([][]int32, len(documents))
	for d, document := range documents {
		title := document.Title
		if first := t.Starts[d]; title == "" && first < t.Starts[d+1] {
			title = t.openingHeading(&t.Sentences[first])
		}
		t.Titles[d] = words.tokens(WithoutEscapes(title))
	}
	t.Dictionary = newDictionary(words, t.Sentences, vocabulary)
	t.findRepeats()
	return t, nil
}

// openingHeading returns the topmost heading above a document's first sentence.
func (t *Text) openingHeading(first *Sentence) string {
	title := ""
	for i := first.Heading; i >= 0 && t.Others[i].Document == first.Document; i-- {
		if t.Others[i].Kind == Heading {
			title = t.Others[i].Text
		}
	}
	return title
}
