package topical

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
	"github.com/pith/pith/core/internal/text"
)

const (
	pvDims = 128
	pvRate = 0.05
)

// PV holds paragraph vectors (Le and Mikolov 2014) for a text's sentences, in the distributed-memory
// form: the mean of a sentence's vector and the words around a word predicts that word. Sentences
// start from SIF, as those of TSE do.
type PV struct {
	Sentences embed.Matrix // of unit length or zero

	wordModel
	epochs int
}

// FitPV trains on the text in space.
func FitPV(ctx context.Context, space *embed.Space, training Training) (*PV, error) {
	b, start, err := startingVectors(ctx, space, pvDims)
	if err != nil {
		return nil, err
	}
	m := &PV{Sentences: start, epochs: training.Epochs}
	if m.wordModel, err = newWordModel(ctx, space, b); err != nil {
		return nil, err
	}
	worker, r := m.newWorker(), sgd.Rand(seed)
	for epoch := range training.Epochs {
		err := training.epoch(ctx, epoch, start.Rows(), pvRate, &r, func(i int, rate float32) {
			m.predict(m.Sentences.Row(i), m.vocabulary.Texts[i], func(x []float32, target int32, nearby []int32) []float32 {
				move := worker.Step(x, target, rate)
				for _, term := range nearby {
					kernel.Axpy(1, move, m.words.Row(term))
				}
				return move
			})
		})
		if err != nil {
			return nil, err
		}
	}
	for i := range start.Rows() {
		kernel.Normalize(m.Sentences.Row(i))
	}
	return m, nil
}

// predict has each of a paragraph's terms predicted in turn, and moves its vector as step says.
func (m *PV) predict(paragraph []float32, terms []int32, step func(x []float32, target int32, nearby []int32) []float32) {
	x, nearby := make([]float32, pvDims), make([]int32, 0, 2*window)
	for k, target := range terms {
		nearby = around(nearby[:0], terms, k)
		copy(x, paragraph)
		for _, term := range nearby {
			kernel.Axpy(1, m.words.Row(term), x)
		}
		kernel.Scale(1/float32(1+len(nearby)), x)
		kernel.Axpy(1, step(x, target, nearby), paragraph)
	}
}

// Embed infers the vector of words from outside the text: it trains as a sentence's did, while
// everything else stays fixed.
func (m *PV) Embed(words []text.Word) []float32 {
	v, worker := m.basis.phrase(m.space, words), m.newWorker()
	terms := m.vocabulary.Terms(words)
	const termsPerSentence = 10 // a short query takes more passes, to get as many steps as a sentence
	passes := m.epochs * max(1, termsPerSentence/max(1, len(terms)))
	for pass := range passes {
		rate := sgd.Rate(pvRate, lastRate, (float64(pass)+0.5)/float64(passes))
		m.predict(v, terms, func(x []float32, target int32, _ []int32) []float32 { return worker.Infer(x, target, rate) })
	}
	kernel.Normalize(v)
	return v
}
