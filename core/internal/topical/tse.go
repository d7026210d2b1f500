package topical

import (
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topics"
)

const (
	tseDims      = 64
	tseNegatives = 10
	mixtureSteps = 3 // of expectation maximization, before each epoch and after the last
	// temperature softens eq. 3, which in 64 dimensions gives nearly every sentence one topic alone.
	temperature = 8
)

// TSETraining is how the tse method trains. The rate is the paper's.
var TSETraining = Training{Epochs: 5, Rate: 0.05}

// TSE is a Topical Sentence Embedding (Gao et al. 2017, section 3.1) of one text.
//
// A sentence's topic vector, its own vector and the mean of its words' vectors, side by side, predict
// the next sentence of its document against ten others (eq. 9). Epochs of that alternate with fitting
// the Gaussian mixture whose posteriors are the topic vectors (eq. 3).
//
// The paper does not say how vectors start. Here words and sentences start from the model, and each
// sentence's output vector starts as its own input. An output is the target of one sentence only, so
// from zero it would echo that sentence and teach it nothing about the next.
type TSE struct {
	// Sentences holds vec(s), of unit length or zero, and Topics holds vec(T), which sums to 1.
	Sentences embed.Matrix
	Topics    [][]float32

	space      *embed.Space
	basis      basis
	vocabulary *Vocabulary
	weights    []float32  // of each term in a mean of words
	moves      sgd.Matrix // how far training has moved each term from the model's vector
	mixture    *topics.Mixture
}

// FitTSE trains on the text in space. It finds fewer topics than asked if fewer sentences differ.
func FitTSE(ctx context.Context, space *embed.Space, training Training) (*TSE, error) {
	t, err := newTSETrainer(ctx, space, training.Topics)
	if err != nil {
		return nil, err
	}
	if err := t.train(ctx, training); err != nil {
		return nil, err
	}
	training.report(1)
	return t.TSE, nil
}

// A tseTrainer holds what only training needs.
type tseTrainer struct {
	*TSE
	start   embed.Matrix // each sentence's mean of words before any has moved
	vectors embed.Matrix // vec(s), at any length
	outputs sgd.Matrix   // θ
	worker  *sgd.Worker
	x       []float32
}

func newTSETrainer(ctx context.Context, space *embed.Space, k int) (*tseTrainer, error) {
	b, start, err := startingVectors(ctx, space, tseDims)
	if err != nil {
		return nil, err
	}
	vocabulary, n := NewVocabulary(space.Text), start.Rows()
	t := &tseTrainer{
		TSE: &TSE{
			Sentences: embed.NewMatrix(n, tseDims), space: space, basis: b,
			vocabulary: vocabulary, moves: sgd.NewMatrix(vocabulary.Len(), tseDims),
		},
		start: start, vectors: embed.Matrix{Dims: tseDims, Data: slices.Clone(start.Data)},
	}
	for _, w := range vocabulary.words {
		t.weights = append(t.weights, space.Weight(embed.SIF, w))
	}
	if t.mixture, err = topics.NewMixture(ctx, rowsOf(start), k, seed); err != nil {
		return nil, err
	}
	if err := t.fitTopics(ctx); err != nil {
		return nil, err
	}
	t.outputs = sgd.NewMatrix(n, 2*tseDims+len(t.mixture.Weights))
	t.x = make([]float32, t.outputs.Dims)
	for i := range n {
		output := t.outputs.Row(int32(i))
		copy(output, t.input(i))
		// A topic vector sums to 1, so this is a bias: it starts each output at the odds of being the target.
		for j := range output[2*tseDims:] {
			output[2*tseDims+j] -= float32(math.Log(tseNegatives))
		}
	}
	t.worker = sgd.NewWorker(t.outputs, sgd.NewNoise(slices.Repeat([]int32{1}, n), 1), tseNegatives, seed)
	return t, nil
}

func (t *tseTrainer) train(ctx context.Context, training Training) error {
	sentences := t.space.Text.Sentences
	for epoch := range training.Epochs {
		err := training.epoch(ctx, epoch, len(sentences), &t.worker.Rand, func(i int, rate float32) {
			if i+1 < len(sentences) && sentences[i+1].Document == sentences[i].Document {
				t.learn(i, t.worker.Step(t.input(i), int32(i+1), rate))
			}
		})
		if err != nil {
			return err
		}
		if err := t.fitTopics(ctx); err != nil {
			return err
		}
	}
	return nil
}

// input returns X for sentence i: its vector, its mean of words and its topic vector.
func (t *tseTrainer) input(i int) []float32 {
	copy(t.x, t.vectors.Row(i))
	copy(t.x[tseDims:], t.start.Row(i))
	t.addMoves(t.vocabulary.Texts[i], t.x[tseDims:2*tseDims])
	copy(t.x[2*tseDims:], t.Topics[i])
	return t.x
}

// learn passes a move of input(i) back to the sentence and its words. The topic vector is the mixture's.
func (t *tseTrainer) learn(i int, move []float32) {
	kernel.Axpy(1, move[:tseDims], t.vectors.Row(i))
	terms := t.vocabulary.Texts[i]
	scale := t.meanScale(terms)
	for _, term := range terms {
		kernel.Axpy(scale*t.weights[term], move[tseDims:2*tseDims], t.moves.Row(term))
	}
}

// fitTopics is the other half of the alternation: it fits the mixture to the sentences as they now are.
func (t *tseTrainer) fitTopics(ctx context.Context) error {
	copy(t.Sentences.Data, t.vectors.Data)
	points := rowsOf(t.Sentences)
	for i, v := range points {
		t.addMoves(t.vocabulary.Texts[i], v)
		kernel.Normalize(v)
	}
	for range mixtureSteps {
		if _, err := t.mixture.Step(ctx, points); err != nil {
			return err
		}
	}
	var err error
	t.Topics, err = t.mixture.Posteriors(ctx, points, temperature)
	return err
}

// addMoves turns a mean of the terms' starting vectors into the mean of their trained ones.
func (m *TSE) addMoves(terms []int32, mean []float32) {
	scale := m.meanScale(terms)
	for _, term := range terms {
		kernel.Axpy(scale*m.weights[term], m.moves.Row(term), mean)
	}
}

// meanScale returns the factor on the terms' weights in their mean.
func (m *TSE) meanScale(terms []int32) float32 {
	var sum float32
	for _, term := range terms {
		sum += m.weights[term]
	}
	return 1 / max(sum, 1)
}

// Embed returns the vector of words from outside the text, such as a query. It starts as a sentence
// does, and gains what training taught its words.
func (m *TSE) Embed(words []text.Word) []float32 {
	v := m.basis.phrase(m.space, words)
	m.addMoves(m.vocabulary.Terms(words), v)
	kernel.Normalize(v)
	return v
}

// TopicsOf returns the topic vector of a sentence vector.
func (m *TSE) TopicsOf(ctx context.Context, v []float32) ([]float32, error) {
	posteriors, err := m.mixture.Posteriors(ctx, topics.Dense{v}, temperature)
	if err != nil {
		return nil, err
	}
	return posteriors[0], nil
}
