// Package text splits documents into sentences and words, as offsets into the untouched text.
package text

import (
	"context"
	"errors"
	"strings"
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
		t.Titles[d] = words.tokens(title)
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

func split(ctx context.Context, documents []Document, vocabulary Vocabulary) (*Text, error) {
	layouts := make([][]Block, len(documents))
	prose, size := false, 0
	for d, document := range documents {
		if layouts[d] = document.Blocks; len(document.Blocks) == 0 {
			layouts[d] = inferBlocks(document.Text)
		}
		for _, b := range layouts[d] {
			prose = prose || (b.Kind == Prose || b.Kind == Item) && strings.ContainsFunc(document.Text[b.Start:b.End], isWordRune)
			size += b.End - b.Start
		}
	}
	const bytesPerSentence = 100
	s := splitter{Text: &Text{Sentences: make([]Sentence, 0, size/bytesPerSentence)}, vocabulary: vocabulary}
	for d, document := range documents {
		s.Starts = append(s.Starts, len(s.Sentences))
		s.document, s.heading = d, -1
		for _, b := range layouts[d] {
			if !prose { // headings or a table are all there is, so they are the text
				b.Kind = Item
			}
			if err := s.addBlock(ctx, document.Text[:b.End], b); err != nil {
				return nil, err
			}
		}
	}
	s.Starts = append(s.Starts, len(s.Sentences))
	return s.Text, nil
}

// A splitter fills a Text with units, block by block.
type splitter struct {
	*Text
	vocabulary                   Vocabulary
	document, paragraph, heading int
}

// addBlock adds the units of b. source ends where b does.
func (s *splitter) addBlock(ctx context.Context, source string, b Block) error {
	start, end := trim(source, b.Start, b.End)
	source = source[:end]
	if start == end {
		return nil
	}
	if b.Kind == Heading || b.Kind == Aside {
		if b.Kind == Heading {
			s.heading = len(s.Others)
		}
		s.Others = append(s.Others, s.unit(source, b.Kind, start, end))
		return nil
	}
	for start < len(source) {
		if rest := source[start:]; len(rest) > len("• ") && (strings.HasPrefix(rest, "- ") || strings.HasPrefix(rest, "• ")) {
			start += marker(rest) // of a list that has lost its line breaks
		}
		end = sentenceEnd(source, start)
		long := end-start > 2*mostPieceBytes || end-start > 2*longestSentence && CountWords(source[start:end]) > longestSentence
		s.Chopped = s.Chopped || long
		for start < end {
			if len(s.Sentences) == maxSentences {
				return errors.New("the text has more than 1,000,000 sentences or lines, which is the limit")
			}
			if len(s.Sentences)%checkEvery == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			cut := end
			if long {
				cut = start + pieceEnd(source[start:end])
			}
			s.addSentence(s.unit(source, b.Kind, start, cut))
			start = skip(source, cut, isSpace)
		}
	}
	s.paragraph++
	return nil
}

func (s *splitter) unit(source string, kind Kind, start, end int) Unit {
	return Unit{kind, s.document, start, end, mend(source[start:end], s.vocabulary)}
}

func (s *splitter) addSentence(u Unit) {
	if !strings.ContainsFunc(u.Text, isWordRune) {
		return
	}
	length := CountWords(u.Text)
	s.Length += length
	s.Sentences = append(s.Sentences, Sentence{
		Unit: u, Length: length, Position: len(s.Sentences) - s.Starts[s.document], Paragraph: s.paragraph, Heading: s.heading,
	})
}

// findRepeats links each sentence to the first that has the same words and signs, whatever their case
// or punctuation.
func (t *Text) findRepeats() {
	first := make(map[uint64]int, len(t.Sentences))
	for i := range t.Sentences {
		hash := signs(t.Sentences[i].Text)
		for _, token := range t.Sentences[i].Tokens {
			hash = (hash ^ uint64(token)) * 0x9E3779B97F4A7C15
			hash ^= hash >> 29
		}
		original, seen := first[hash]
		if !seen {
			original, first[hash] = i, i
		}
		t.Sentences[i].Original = original
	}
}

// signs hashes the marks that change what words mean, as in "C++", "-5" and "x < y".
func signs(s string) uint64 {
	hash := uint64(1)
	for i := range len(s) {
		if c := s[i]; c >= '#' && c <= '>' && (strings.IndexByte("+#<>=%$", c) >= 0 || c == '-' && i+1 < len(s) && isDigit(s[i+1])) {
			hash = hash*31 + uint64(c)
		}
	}
	return hash << 32
}

// Sentences returns the sentences of plain text, as they stand in it.
func Sentences(s string) []string {
	var sentences []string
	for _, b := range inferBlocks(s) {
		for start := b.Start; start < b.End; {
			end := sentenceEnd(s[:b.End], start)
			sentences = append(sentences, s[start:end])
			start = skip(s[:b.End], end, isSpace)
		}
	}
	return sentences
}
