package topical

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topics"
)

const (
	tweDims = 64
	tweRate = 0.025
)

// TWE holds topical word embeddings (Liu et al. 2015, TWE-1) of one text. LDA gives each word a topic,
// and both the word's vector and the topic's predict the words around it, as in skip-gram. A word in
// its topic is the two side by side, and a sentence is the mean of its words.
type TWE struct {
	Sentences embed.Matrix // of unit length or zero

	wordModel
	lda    *topics.LDA
	topics sgd.Matrix
}

// FitTWE trains on the text in space.
func FitTWE(ctx context.Context, space *embed.Space, training Training) (*TWE, error) {
	b, start, err := startingVectors(ctx, space, tweDims)
	if err != nil {
		return nil, err
	}
	m := &TWE{Sentences: embed.NewMatrix(start.Rows(), 2*tweDims), topics: sgd.NewMatrix(training.Topics, tweDims)}
	if m.wordModel, err = newWordModel(ctx, space, b); err != nil {
		return nil, err
	}
	if m.lda, err = m.vocabulary.FitLDA(ctx, training.Topics); err != nil {
		return nil, err
	}
	worker, r := m.newWorker(), sgd.Rand(seed)
	var nearby []int32
	for epoch := range training.Epochs {
		err := training.epoch(ctx, epoch, start.Rows(), tweRate, &r, func(i int, rate float32) {
			terms := m.vocabulary.Texts[i]
			for k := range terms {
				nearby = around(nearby[:0], terms, k)
				for _, target := range nearby {
					worker.Predict(m.words, terms[k:k+1], target, rate)
					worker.Predict(m.topics, m.lda.Assigned[i][k:k+1], target, rate)
				}
			}
		})
		if err != nil {
			return nil, err
		}
	}
	for i, terms := range m.vocabulary.Texts {
		if cancelled(ctx, i) {
			return nil, ctx.Err()
		}
		m.addWords(terms, m.Sentences.Row(i))
		kernel.Normalize(m.Sentences.Row(i))
	}
	return m, nil
}

// addWords adds each term's contextual embedding to sum: its own vector, beside those of the topics
// weighted by their probability for it in this context.
func (m *TWE) addWords(terms []int32, sum []float32) {
	theta := m.lda.Infer(terms)
	chances, all := make([]float32, len(theta)), make([]float32, len(theta))
	for _, term := range terms {
		kernel.Axpy(1, m.words.Row(term), sum)
		var total float32
		for z := range chances {
			chances[z] = theta[z] * m.lda.Probability(term, z)
			total += chances[z]
		}
		kernel.Axpy(1/total, chances, all)
	}
	kernel.MulVec(m.topics.Data, all, sum[tweDims:])
}

// Embed returns the vector of words from outside the text. One that the text lacks has no topic.
func (m *TWE) Embed(words []text.Word) []float32 {
	v := make([]float32, 2*tweDims)
	m.addWords(m.vocabulary.Terms(words), v)
	for _, w := range words {
		if _, ok := m.vocabulary.term(w); !ok && !w.Stop {
			kernel.Axpy(1, m.startingWord(w), v)
		}
	}
	kernel.Normalize(v)
	return v
}
