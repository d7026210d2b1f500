package features

import "github.com/pith/pith/core/internal/text"

// deepest caps depths and sizes, so that a book looks like the longest texts seen in fitting.
const deepest = 30_000

func (s *Sheet) fillPosition() {
	t := s.Text
	for d := range len(t.Starts) - 1 {
		sentences, rows := t.Sentences[t.Starts[d]:t.Starts[d+1]], s.rows[t.Starts[d]:t.Starts[d+1]]
		words, sectionStart := 0, 0
		for k := range sentences {
			sentence, row := &sentences[k], &rows[k]
			if k > 0 && sentence.Heading != sentences[k-1].Heading {
				sectionStart = k
			}
			row[opening] = 1 / float32(1+k)
			row[depth] = logCount(min(k, 200))
			row[progress] = float32(k) / float32(len(sentences))
			row[closing] = 1 / float32(len(sentences)-k)
			row[wordsAbove] = logCount(min(words, 5000) / 10)
			row[opensParagraph] = flag(k == 0 || sentences[k-1].Paragraph != sentence.Paragraph)
			row[closesParagraph] = flag(k+1 == len(sentences) || sentences[k+1].Paragraph != sentence.Paragraph)
			row[earlyParagraph] = 1 / float32(1+sentence.Paragraph-sentences[0].Paragraph)
			row[earlyInSection] = 1 / float32(1+k-sectionStart)
			row[earlyDocument] = 1 / float32(1+d)
			words += sentence.Length
		}
		size := logCount(min(words, deepest))
		for k := range rows {
			rows[k][documentLength] = size
		}
	}
}

func (s *Sheet) fillNeighbours() {
	const keep = 0.8
	central := s.column(centralityRank)
	before, after := s.sweep(central, 0)
	s.setColumn(previousCentrality, before)
	s.setColumn(nextCentrality, after)
	s.setColumn(nearbyCentrality, overPeak(s.smooth(central, keep)))
	s.setColumn(nearbyLength, overPeak(s.smooth(s.column(length), keep)))
}

var personalWords = text.NewSet("i me my we our you your")

func (s *Sheet) fillShape() {
	t := s.Text
	n := float32(len(t.Sentences))
	var speaking int32
	for i := range t.Words {
		if w := &t.Words[i]; w.Stop && personalWords[w.Form] {
			speaking += w.Count
		}
	}
	// Neighbours in a list of reviews are no more alike than any two lines, and there position means nothing.
	var nextTo, apart float32
	for i := range s.rows {
		nextTo += s.rows[i][likePrevious] / n
		apart += s.likeness(i, (i+len(s.rows)/2)%len(s.rows)) / n
	}
	size, documents := logCount(min(t.Length, deepest)), logCount(min(len(t.Titles), 50))
	perParagraph := log(min(n/float32(1+t.Sentences[len(t.Sentences)-1].Paragraph), 30))
	for i := range s.rows {
		row := &s.rows[i]
		row[textLength], row[documentCount], row[paragraphLength] = size, documents, perParagraph
		row[coherence] = min(max(10*(nextTo-apart), -1), 2)
		row[personal] = min(sqrt(float32(speaking)/float32(len(s.stemAt))), 0.25) * 4
		row[foreign] = flag(t.Foreign)
	}
}
