package embed

import (
	"math"
	"slices"

	"github.com/pith/pith/core/internal/text"
)

// A Term is a stem in a sentence.
type Term struct {
	Stem   int32
	Count  int32
	Weight float32 // tf-idf, scaled so that a bag has unit length
}

// A Bag is the stems of a sentence's content words, in rising order.
type Bag []Term

// Cosine returns the cosine of two bags' tf-idf vectors.
func (a Bag) Cosine(b Bag) float32 {
	var sum float32
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].Stem < b[0].Stem:
			a = a[1:]
		case a[0].Stem > b[0].Stem:
			b = b[1:]
		default:
			sum += float32(a[0].Weight * b[0].Weight)
			a, b = a[1:], b[1:]
		}
	}
	return sum
}

// IDF returns the inverse frequency of a stem over the text's sentences. It is positive even for a stem
// that all of them have, and highest for -1, which none has.
func (s *Space) IDF(stem int32) float32 {
	spread := int32(1)
	if stem >= 0 {
		spread = max(spread, s.Text.Spread[stem])
	}
	return float32(math.Log(float64(len(s.Text.Sentences)+1) / float64(spread)))
}

// Bags returns the bag of each sentence.
func (s *Space) Bags() []Bag {
	if s.bags != nil {
		return s.bags
	}
	idf := make([]float32, len(s.Text.Spread))
	for stem := range idf {
		idf[stem] = s.IDF(int32(stem))
	}
	s.bags = make([]Bag, len(s.Text.Sentences))
	terms := make([]Term, 0, s.Text.Length*2/3)
	var stems []int32
	for i := range s.bags {
		stems = stems[:0]
		for _, id := range s.Text.Sentences[i].Tokens {
			if w := &s.Text.Words[id]; !w.Stop {
				stems = append(stems, w.Stem)
			}
		}
		slices.Sort(stems)
		start := len(terms)
		for k, stem := range stems {
			if k == 0 || stem != stems[k-1] {
				terms = append(terms, Term{Stem: stem})
			}
			terms[len(terms)-1].Count++
		}
		s.bags[i] = terms[start:len(terms):len(terms)]
		s.bags[i].weigh(idf)
	}
	return s.bags
}

func (a Bag) weigh(idf []float32) {
	var squares float32
	for k := range a {
		a[k].Weight = float32(a[k].Count) * idf[a[k].Stem]
		squares += float32(a[k].Weight * a[k].Weight)
	}
	length := float32(math.Sqrt(float64(squares)))
	for k := range a {
		a[k].Weight /= length
	}
}

// BM25 scores each sentence against the query's content words (Robertson and Zaragoza 2009).
func (s *Space) BM25(query []text.Word) []float32 {
	const k1, b = 1.2, 0.75
	t := s.Text
	n := float64(len(t.Sentences))
	weights := make([]float32, len(t.Spread))
	for _, w := range query {
		if !w.Stop && w.Stem >= 0 {
			spread := float64(t.Spread[w.Stem])
			weights[w.Stem] = float32(math.Log(1 + (n-spread+0.5)/(spread+0.5)))
		}
	}
	scores := make([]float32, len(t.Sentences))
	for i, bag := range s.Bags() {
		damping := float32(k1 * (1 - b + b*float64(t.Sentences[i].Length)*n/float64(t.Length)))
		for _, term := range bag {
			if weight, count := weights[term.Stem], float32(term.Count); weight != 0 {
				scores[i] += weight * count * (k1 + 1) / (count + damping)
			}
		}
	}
	return scores
}
