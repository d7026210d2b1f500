package features

import (
	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
)

// likeness returns the cosine of two sentences' SIF vectors.
func (s *Sheet) likeness(i, j int) float32 { return kernel.Dot(s.vectors.Row(i), s.vectors.Row(j)) }

// fillMeaning measures each sentence's SIF vector against those of the text, its document, the leads
// and the titles.
func (s *Sheet) fillMeaning() {
	t, dims := s.Text, s.vectors.Dims
	documents := embed.NewMatrix(len(t.Titles), dims)
	lead := make([]float32, dims)
	for i := range t.Sentences {
		sentence := &t.Sentences[i]
		kernel.Axpy(sqrt(float32(sentence.Length)), s.vectors.Row(i), documents.Row(sentence.Document))
		if sentence.Position < leadSentences {
			kernel.Axpy(leadWeight(sentence.Position), s.vectors.Row(i), lead)
		}
	}
	s.centroid = make([]float32, dims)
	var titles []text.Word
	for d, title := range t.Titles {
		kernel.Axpy(1, documents.Row(d), s.centroid)
		kernel.Normalize(documents.Row(d))
		for _, id := range title {
			titles = append(titles, t.Words[id])
		}
	}
	kernel.Normalize(s.centroid)
	kernel.Normalize(lead)
	title := s.Space.Phrase(embed.SIF, titles)
	for d := range t.Titles {
		central := kernel.Dot(documents.Row(d), s.centroid)
		for i := t.Starts[d]; i < t.Starts[d+1]; i++ {
			v, row := s.vectors.Row(i), &s.rows[i]
			row[meaning], row[leadMeaning], row[documentCentrality] = kernel.Dot(v, s.centroid), kernel.Dot(v, lead), central
			if row[documentMeaning] = row[meaning]; len(t.Titles) > 1 {
				row[documentMeaning] = kernel.Dot(v, documents.Row(d))
			}
			if len(titles) > 0 {
				row[titleMeaning] = kernel.Dot(v, title)
			}
			if i > t.Starts[d] {
				row[likePrevious] = s.likeness(i, i-1)
				s.rows[i-1][likeNext] = row[likePrevious]
			}
		}
	}
	s.setColumn(meaningRank, standardScores(s.column(meaning)))
}
