package embed

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
)

// A Weighting is a way to sum word vectors into a sentence vector.
type Weighting string

const (
	// Mean is the mean of the content words' vectors.
	Mean Weighting = "mean"
	// TFIDF is their sum, each weighted by its idf in the model's corpus, taken as -log p(w). An idf
	// over the text's own sentences would count against the very words that the text is about.
	TFIDF Weighting = "tfidf"
	// SIF weighs every word by a/(a+p(w)) and removes the model's common component
	// (Arora, Liang and Ma 2017).
	SIF Weighting = "sif"
)

// SIFSmoothing is the a of SIF.
const SIFSmoothing = 0.001

// SIFWeight returns the weight of a word whose share of running text is p.
func SIFWeight(p float64) float32 { return float32(SIFSmoothing / (SIFSmoothing + p)) }

// Weight returns the share of w in a sentence's vector.
func (s *Space) Weight(weighting Weighting, w text.Word) float32 {
	switch {
	case weighting == SIF:
		return SIFWeight(s.Probability(w))
	case w.Stop:
		return 0
	case weighting == TFIDF:
		return float32(-math.Log(s.Probability(w)))
	}
	return 1
}

// Sentences returns a vector for each sentence: of unit length, or zero if it has no word to weigh.
func (s *Space) Sentences(ctx context.Context, weighting Weighting) (Matrix, error) {
	if m, ok := s.sentences[weighting]; ok {
		return m, nil
	}
	weights := make([]float32, len(s.Text.Words))
	for id, w := range s.Text.Words {
		weights[id] = s.Weight(weighting, w)
	}
	m := NewMatrix(len(s.Text.Sentences), s.Model.Dims())
	scratch := make([]float32, m.Dims)
	var rows []int32
	var shares []float32
	for i := range s.Text.Sentences {
		if cancelled(ctx, i) {
			return Matrix{}, ctx.Err()
		}
		rows, shares = rows[:0], shares[:0]
		for _, id := range s.Text.Sentences[i].Tokens {
			switch {
			case weights[id] == 0:
			case s.slots[id] >= 0:
				rows, shares = append(rows, s.slots[id]), append(shares, weights[id])
			default:
				kernel.Axpy(weights[id], s.Word(id, scratch), m.Row(i))
			}
		}
		kernel.AddRows(s.unpacked.Data, rows, shares, m.Row(i))
		s.finish(weighting, m.Row(i))
	}
	s.sentences[weighting] = m
	return m, nil
}

// Phrase returns the vector of words from outside the text, such as a query, made as a sentence's is.
func (s *Space) Phrase(weighting Weighting, words []text.Word) []float32 {
	sum, v := make([]float32, s.Model.Dims()), make([]float32, s.Model.Dims())
	for _, w := range words {
		s.Unpack(w, v)
		kernel.Axpy(s.Weight(weighting, w), v, sum)
	}
	s.finish(weighting, sum)
	return sum
}

func (s *Space) finish(weighting Weighting, v []float32) {
	if weighting == SIF {
		common := s.Model.Common()
		kernel.Axpy(-kernel.Dot(common, v), common, v)
	}
	kernel.Normalize(v)
}
