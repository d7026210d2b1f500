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
	tseRate      = 0.05
	// tseBias is where each output's logit starts. Well below the odds of being the target, it lets
	// neighbours go on attracting each other through all of training.
	tseBias = -4
	// A sentence with fewer terms than fullSentence starts shorter, so its neighbours count for more in it.
	fullSentence = 12
	// carriedShare of its words' moves goes into a query. Most words are met once or twice, so more is noise.
	carriedShare = 0.1
	// mostSteps cuts the epochs on a very long text, down to fewestEpochs.
	mostSteps    = 600_000
	fewestEpochs = 4

	epochsPerFit = 15 // between fits of the mixture
	mixtureSteps = 3  // of expectation maximization in each
	// temperature softens eq. 3, which in 64 dimensions gives nearly every sentence one topic alone.
	temperature = 8
)

// TSE is a Topical Sentence Embedding (Gao et al. 2017, section 3.1) of one text.
//
// A sentence's vector, the mean of its words' vectors and its topic vector, side by side, predict the
// next sentence of its document against ten others (eq. 9). That alternates with fitting the Gaussian
// mixture whose posteriors are the topic vectors (eq. 3).
//
// The paper does not say how vectors start. Here words and sentences start from the model, and the part
// of a sentence's output vector θ that meets a sentence vector is its own sentence vector. A free θ is
// the target of one sentence only, so it would just echo that sentence and teach it nothing of the next.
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
	points     topics.Dense // what the mixture sees: Sentences without the whitening, which blurs clusters
}

// FitTSE trains on the text in space. It finds fewer topics than asked if fewer sentences differ.
func FitTSE(ctx context.Context, space *embed.Space, training Training) (*TSE, error) {
	t, err := newTSETrainer(ctx, space, training.Topics)
	if err != nil {
		return nil, err
	}
	training.Epochs = min(training.Epochs, max(mostSteps/len(t.points), fewestEpochs))
	if err := t.train(ctx, training); err != nil {
		return nil, err
	}
	return t.TSE, nil
}

// A tseTrainer holds what only training needs.
type tseTrainer struct {
	*TSE
	start   embed.Matrix // each sentence's mean of words before any has moved
	outputs sgd.Matrix   // θ, which opens with vec(s) at any length
	worker  *sgd.Worker
	x       []float32
}

func newTSETrainer(ctx context.Context, space *embed.Space, k int) (*tseTrainer, error) {
	b, start, err := startingVectors(ctx, space, tseDims)
	if err != nil {
		return nil, err
	}
	vocabulary, n := NewVocabulary(space.Text), start.Rows()
	t := &tseTrainer{start: start, TSE: &TSE{
		Sentences: embed.Matrix{Dims: tseDims, Data: slices.Clone(start.Data)}, space: space, basis: b,
		vocabulary: vocabulary, moves: sgd.NewMatrix(vocabulary.Len(), tseDims), points: sgd.NewMatrix(n, tseDims).Rows(),
	}}
	for _, w := range vocabulary.words {
		t.weights = append(t.weights, space.Weight(embed.SIF, w))
	}
	for i, point := range t.points {
		b.unwhiten(start.Row(i), point)
	}
	if t.mixture, err = topics.NewMixture(ctx, t.points, k, seed); err != nil {
		return nil, err
	}
	t.outputs = sgd.NewMatrix(n, 2*tseDims+len(t.mixture.Weights))
	for i, terms := range vocabulary.Texts {
		output := t.outputs.Row(int32(i))
		kernel.Axpy(float32(math.Sqrt(min(1, float64(1+len(terms))/fullSentence))), start.Row(i), output)
		copy(output[tseDims:], start.Row(i))
		// A topic vector sums to 1, so one value against all of it is a bias.
		for j := 2 * tseDims; j < len(output); j++ {
			output[j] = tseBias
		}
	}
	t.x = make([]float32, t.outputs.Dims)
	t.worker = sgd.NewWorker(t.outputs, sgd.NewNoise(slices.Repeat([]int32{1}, n), 1), tseNegatives, seed)
	return t, t.fitTopics(ctx)
}

func (t *tseTrainer) train(ctx context.Context, training Training) error {
	sentences := t.space.Text.Sentences
	for epoch := range training.Epochs {
		err := training.epoch(ctx, epoch, len(sentences), tseRate, &t.worker.Rand, func(i int, rate float32) {
			if i+1 < len(sentences) && sentences[i+1].Document == sentences[i].Document {
				t.learn(i, t.worker.Step(t.input(i), int32(i+1), rate))
			}
		})
		if left := training.Epochs - 1 - epoch; err == nil && left%epochsPerFit == 0 {
			err = t.fitTopics(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tseTrainer) vector(i int) []float32 { return t.outputs.Row(int32(i))[:tseDims] }

// input returns X for sentence i: its vector, its mean of words and its topic vector.
func (t *tseTrainer) input(i int) []float32 {
	copy(t.x, t.vector(i))
	copy(t.x[tseDims:], t.start.Row(i))
	t.addMoves(1, t.vocabulary.Texts[i], t.x[tseDims:2*tseDims])
	copy(t.x[2*tseDims:], t.Topics[i])
	return t.x
}

// learn passes a move of input(i) back to the sentence and its words. The topic vector is the mixture's.
func (t *tseTrainer) learn(i int, move []float32) {
	kernel.Axpy(1, move[:tseDims], t.vector(i))
	terms := t.vocabulary.Texts[i]
	scale := t.meanScale(terms)
	for _, term := range terms {
		kernel.Axpy(scale*t.weights[term], move[tseDims:2*tseDims], t.moves.Row(term))
	}
}

// fitTopics is the other half of the alternation: it fits the mixture to the sentences as they now are.
func (t *tseTrainer) fitTopics(ctx context.Context) error {
	for i, point := range t.points {
		copy(t.Sentences.Row(i), t.vector(i))
		kernel.Normalize(t.Sentences.Row(i))
		t.basis.unwhiten(t.vector(i), point)
	}
	for range mixtureSteps {
		if _, err := t.mixture.Step(ctx, t.points); err != nil {
			return err
		}
	}
	var err error
	t.Topics, err = t.mixture.Posteriors(ctx, t.points, temperature)
	return err
}

// addMoves takes a mean of the terms' starting vectors that share of the way to their trained ones'.
func (m *TSE) addMoves(share float32, terms []int32, mean []float32) {
	scale := share * m.meanScale(terms)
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
// does, and gains some of what training taught its words.
func (m *TSE) Embed(words []text.Word) []float32 {
	v := m.basis.phrase(m.space, words)
	m.addMoves(carriedShare, m.vocabulary.Terms(words), v)
	kernel.Normalize(v)
	return v
}

// Settle returns the point among the sentences that a query's vector stands for: the mean of the nearest
// few. A query has no neighbours to be drawn to in training, so it lies outside every Gaussian, and the
// widest one would always claim it.
func (m *TSE) Settle(v []float32) []float32 {
	const sharpness, reach = 15, 0.3
	cosines := make([]float32, m.Sentences.Rows())
	for i := range cosines {
		cosines[i] = kernel.Dot(v, m.Sentences.Row(i))
	}
	nearest, mean := slices.Max(cosines), make([]float32, tseDims)
	for i, cosine := range cosines {
		if nearest-cosine < reach {
			kernel.Axpy(float32(math.Exp(sharpness*float64(cosine-nearest))), m.Sentences.Row(i), mean)
		}
	}
	return mean
}

// TopicsOf returns the topic vector of a settled query.
func (m *TSE) TopicsOf(ctx context.Context, v []float32) ([]float32, error) {
	point := make([]float32, tseDims)
	m.basis.unwhiten(v, point)
	posteriors, err := m.mixture.Posteriors(ctx, topics.Dense{point}, temperature)
	if err != nil {
		return nil, err
	}
	return posteriors[0], nil
}
