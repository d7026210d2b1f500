package nn

import (
	"context"
	"math/rand/v2"

	"github.com/pith/pith/core/internal/kernel"
)

// TrainRAE fits an RAE over a fixed leaf layer. draw returns the word vectors of a random sentence, two or more.
// Every node is unfolded all the way to its words, and the loss is their squared distance from the true ones.
func TrainRAE(ctx context.Context, leaf Layer, draw func() [][]float32, schedule Schedule, random *rand.Rand) (*RAE, error) {
	t := newRAETrainer(leaf, random)
	err := schedule.descend(ctx, t.layers(), func(float32) { t.learn(draw()) })
	return t.net, err
}

type raeTrainer struct {
	net              *RAE
	encoder, decoder *learner
}

// newRAETrainer starts near the network in which a parent is its children's mean, and they are copies of it.
func newRAETrainer(leaf Layer, random *rand.Rand) *raeTrainer {
	n := len(leaf.Bias)
	t := &raeTrainer{encoder: newLearner(2*n, n, 0.05, random), decoder: newLearner(n, 2*n, 0.05, random)}
	for k := range 2 * n {
		t.encoder.Row(k)[k%n] += 0.5
		t.decoder.Row(k % n)[k] += 0.7
	}
	t.net = &RAE{leaf, t.encoder.Layer}
	return t
}

func (t *raeTrainer) layers() []*learner { return []*learner{t.encoder, t.decoder} }

// A node is a word, or the parent of two nodes.
type node struct {
	vector      []float32
	left, right *node
	children    []float32 // the vectors of both
	length      float32   // of vector before it was scaled
}

// learn adds the gradient of a sentence's loss, and returns that loss.
func (t *raeTrainer) learn(words [][]float32) float64 {
	n := t.net.Width()
	return t.back(t.fold(words, make([]float32, n)), make([]float32, n))
}

func (t *raeTrainer) fold(words [][]float32, vector []float32) *node {
	if len(words) == 1 {
		t.net.Leaf(words[0], vector)
		return &node{vector: vector}
	}
	children := make([]float32, 2*len(vector))
	left, right := halves(words)
	parent := &node{vector: vector, children: children, left: t.fold(left, children[:len(vector)]), right: t.fold(right, children[len(vector):])}
	parent.length = t.net.merge(children, vector)
	return parent
}

// back returns the loss of a node and those under it. fromAbove is the gradient at its vector from its ancestors' loss.
func (t *raeTrainer) back(at *node, fromAbove []float32) float64 {
	if at.left == nil || at.length == 0 {
		return 0
	}
	n := len(at.vector)
	gradient, toChildren := make([]float32, n), make([]float32, 2*n)
	loss := t.unfold(at, at.vector, gradient)
	kernel.Axpy(1, fromAbove, gradient)
	along := kernel.Dot(gradient, at.vector) // which the scaling undoes
	for k, v := range at.vector {
		squashed := v * at.length
		gradient[k] = (gradient[k] - along*v) / at.length * (1 - squashed*squashed)
	}
	t.encoder.back(at.children, gradient, toChildren)
	return loss + t.back(at.left, toChildren[:n]) + t.back(at.right, toChildren[n:])
}

// unfold decodes guess down to the words under a node. It returns their loss, and sets its gradient at guess.
func (t *raeTrainer) unfold(at *node, guess, gradient []float32) float64 {
	if at.left == nil {
		copy(gradient, guess)
		kernel.Axpy(-1, at.vector, gradient)
		return float64(kernel.Dot(gradient, gradient)) / 2
	}
	n := len(guess)
	children, toChildren := make([]float32, 2*n), make([]float32, 2*n)
	t.decoder.apply(guess, children)
	Tanh(children)
	loss := t.unfold(at.left, children[:n], toChildren[:n]) + t.unfold(at.right, children[n:], toChildren[n:])
	throughTanh(children, toChildren)
	t.decoder.back(guess, toChildren, gradient)
	return loss
}
