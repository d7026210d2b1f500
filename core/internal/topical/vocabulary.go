package topical

import (
	"context"

	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topics"
)

// mostTerms bounds memory on a text of endless new words.
const mostTerms = 1 << 15

// A Vocabulary numbers the terms that a model learns about: the commonest stems of content words.
type Vocabulary struct {
	// Texts holds each sentence's terms, in order.
	Texts [][]int32

	words  []text.Word // a form of each term
	counts []int32
	terms  []int32 // for each stem its term plus 1, or 0
}

// NewVocabulary numbers the terms of t.
func NewVocabulary(t *text.Text) *Vocabulary {
	counts, forms := make([]float64, len(t.Spread)), make([]int, len(t.Spread))
	for id, w := range t.Words {
		if !w.Stop {
			if counts[w.Stem] == 0 || w.Count > t.Words[forms[w.Stem]].Count {
				forms[w.Stem] = id
			}
			counts[w.Stem] += float64(w.Count)
		}
	}
	v := &Vocabulary{Texts: make([][]int32, len(t.Sentences)), terms: make([]int32, len(t.Spread))}
	total := 0
	for _, stem := range pick.Ranking(counts) {
		if counts[stem] == 0 || v.Len() == mostTerms {
			break
		}
		v.words, v.counts = append(v.words, t.Words[forms[stem]]), append(v.counts, int32(counts[stem]))
		v.terms[stem] = int32(v.Len())
		total += int(counts[stem])
	}
	arena := make([]int32, 0, total)
	for i := range t.Sentences {
		start := len(arena)
		for _, id := range t.Sentences[i].Tokens {
			if term, ok := v.term(t.Words[id]); ok {
				arena = append(arena, term)
			}
		}
		v.Texts[i] = arena[start:len(arena):len(arena)]
	}
	return v
}

// Len returns the number of terms.
func (v *Vocabulary) Len() int { return len(v.words) }

func (v *Vocabulary) term(w text.Word) (int32, bool) {
	if w.Stop || w.Stem < 0 || v.terms[w.Stem] == 0 {
		return 0, false
	}
	return v.terms[w.Stem] - 1, true
}

// Terms returns the terms among words from outside the text.
func (v *Vocabulary) Terms(words []text.Word) []int32 {
	var terms []int32
	for _, w := range words {
		if term, ok := v.term(w); ok {
			terms = append(terms, term)
		}
	}
	return terms
}

// FitLDA fits k topics to the sentences.
func (v *Vocabulary) FitLDA(ctx context.Context, k int) (*topics.LDA, error) {
	return topics.FitLDA(ctx, v.Texts, v.Len(), k, seed)
}
