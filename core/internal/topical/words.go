package topical

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
	"github.com/pith/pith/core/internal/text"
)

const (
	wordNegatives = 5
	window        = 3 // terms on each side, so about twice as many words
)

// A wordModel is what paragraph vectors and topical word embeddings share: vectors of terms that start
// from the model, as one text is too little to learn a language from, and a worker that predicts terms.
type wordModel struct {
	space      *embed.Space
	basis      basis
	vocabulary *Vocabulary
	words      sgd.Matrix
	outputs    sgd.Matrix
	noise      *sgd.Noise
}

func newWordModel(ctx context.Context, space *embed.Space, b basis) (wordModel, error) {
	v, dims := NewVocabulary(space.Text), b.columns.Dims
	m := wordModel{space, b, v, sgd.NewMatrix(v.Len(), dims), sgd.NewMatrix(v.Len(), dims), sgd.NewNoise(v.counts, 0.75)}
	for term, w := range v.words {
		if cancelled(ctx, term) {
			return wordModel{}, ctx.Err()
		}
		copy(m.words.Row(int32(term)), m.startingWord(w))
	}
	copy(m.outputs.Data, m.words.Data)
	return m, nil
}

// startingWord returns the model's vector of w, projected, as long as its SIF weight.
func (m *wordModel) startingWord(w text.Word) []float32 {
	v := m.basis.phrase(m.space, []text.Word{w})
	kernel.Scale(m.space.Weight(embed.SIF, w), v)
	return v
}

// newWorker returns nil if there is no term to predict.
func (m *wordModel) newWorker() *sgd.Worker {
	if m.vocabulary.Len() == 0 {
		return nil
	}
	return sgd.NewWorker(m.outputs, m.noise, wordNegatives, seed)
}

// around appends the terms near position k to dst.
func around(dst, terms []int32, k int) []int32 {
	return append(append(dst, terms[max(0, k-window):k]...), terms[k+1:min(len(terms), k+1+window)]...)
}
