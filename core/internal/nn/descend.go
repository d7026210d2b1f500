package nn

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/pith/pith/core/internal/kernel"
)

// A learner sums the gradient of a layer that is used many times over, as in a sequence or a tree.
type learner struct {
	Layer
	weights, bias *Adam
	// Uses wait here to be summed together, which passes over the gradient once instead of once each.
	xs, deltas []float32
}

const mostWaiting = 32

// newLearner starts a layer with random weights of the given deviation over the root of its inputs.
func newLearner(inputs, outputs int, deviation float64, random *rand.Rand) *learner {
	l := Layer{make([]float32, inputs*outputs), make([]float32, outputs)}
	for i := range l.Weights {
		l.Weights[i] = float32(random.NormFloat64() * deviation / math.Sqrt(float64(inputs)))
	}
	return &learner{Layer: l, weights: NewAdam(l.Weights), bias: NewAdam(l.Bias)}
}

// back takes delta, the gradient at the layer's output for the input x. It sets toInput to the gradient
// at the last len(toInput) inputs.
func (l *learner) back(x, delta, toInput []float32) {
	for k := range toInput {
		toInput[k] = kernel.Dot(delta, l.Row(len(x)-len(toInput)+k))
	}
	kernel.Axpy(1, delta, l.bias.Gradient)
	l.xs, l.deltas = append(l.xs, x...), append(l.deltas, delta...)
	if len(l.deltas) == mostWaiting*len(delta) {
		l.flush()
	}
}

func (l *learner) flush() {
	inputs, outputs := l.inputs(), len(l.Bias)
	column := make([]float32, len(l.deltas)/outputs)
	for i := range inputs {
		for use := range column {
			column[use] = l.xs[use*inputs+i]
		}
		kernel.MulVec(l.deltas, column, l.weights.Gradient[i*outputs:][:outputs])
	}
	l.xs, l.deltas = l.xs[:0], l.deltas[:0]
}

// A Schedule says how long and how fast a network learns. The rate falls to zero as it goes.
type Schedule struct {
	Steps, Batch int // a step learns from Batch examples
	Rate, Decay  float32
	Progress     func(done float64)
}

// descend trains the layers. learn adds the gradient of one example, given the share of training done.
func (s Schedule) descend(ctx context.Context, layers []*learner, learn func(done float32)) error {
	for step := range s.Steps {
		done := float32(step) / float32(s.Steps)
		for range s.Batch {
			if err := ctx.Err(); err != nil {
				return err
			}
			learn(done)
		}
		for _, l := range layers {
			l.flush()
			l.weights.Step(s.Rate*(1-done), s.Decay)
			l.bias.Step(s.Rate*(1-done), 0)
		}
		s.Progress(float64(done))
	}
	return nil
}

// throughTanh carries a gradient back through Tanh, given what that put out.
func throughTanh(output, gradient []float32) {
	for k, y := range output {
		gradient[k] *= 1 - y*y
	}
}
