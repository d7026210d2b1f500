package text

import (
	"context"
	"errors"
	"strings"
)

func split(ctx context.Context, documents []Document, vocabulary Vocabulary) (*Text, error) {
	layouts, masked := make([][]Block, len(documents)), make([]string, len(documents))
	prose, size := false, 0
	for d, document := range documents {
		masked[d] = maskEscapes(document.Text)
		if layouts[d] = document.Blocks; len(document.Blocks) == 0 {
			layouts[d] = inferBlocks(masked[d])
		}
		for _, b := range layouts[d] {
			prose = prose || (b.Kind == Prose || b.Kind == Item) && strings.ContainsFunc(masked[d][b.Start:b.End], isWordRune)
			size += b.End - b.Start
		}
	}
	const bytesPerSentence = 100
	s := splitter{Text: &Text{Sentences: make([]Sentence, 0, size/bytesPerSentence)}, vocabulary: vocabulary}
	for d, document := range documents {
		s.Starts = append(s.Starts, len(s.Sentences))
		s.original, s.document, s.heading = document.Text, d, -1
		for _, b := range layouts[d] {
			if !prose { // headings or a table are all there is, so they are the text
				b.Kind = Item
			}
			if err := s.addBlock(ctx, masked[d][:b.End], b); err != nil {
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
	original                     string // the document's text, with its escapes
	document, paragraph, heading int
}

// addBlock adds the units of b. source has its escapes masked, and ends where b does.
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
		s.Others = append(s.Others, s.unit(b.Kind, start, end))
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
			s.addSentence(s.unit(b.Kind, start, cut))
			start = skip(source, cut, isSpace)
		}
	}
	s.paragraph++
	return nil
}

func (s *splitter) unit(kind Kind, start, end int) Unit {
	return Unit{kind, s.document, start, end, mend(WithoutEscapes(s.original[start:end]), s.vocabulary)}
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
