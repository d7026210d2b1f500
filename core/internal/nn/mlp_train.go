package nn

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
)

// Outputs is the number of probabilities that a trained MLP predicts.
const Outputs = 4

// An Example is an input, the probability that each output should have, and how much each counts.
type Example struct {
	Numbers         []float32
	Flags           []int32
	Target, Weights [Outputs]float32
}

// A Plan says what network to train, and how.
type Plan struct {
	Flags  int // how many there are
	Hidden []int
	Epochs int
	Rate   float32
	Decay  float32
	// FlagDecay is stronger than Decay, and FlagDropout is the chance that a flag is hidden: together an
	// example's flags all but name it, and a network would learn it by heart.
	FlagDecay, FlagDropout float32
	// Noise is the deviation of what is added to each standardized number at every sight of it.
	Noise []float32
}

const batchSize = 256

// Train fits an MLP to the examples by cross-entropy. It shuffles them and rescales their numbers.
func Train(ctx context.Context, examples []Example, plan Plan, random *rand.Rand) (MLP, error) {
	numbers := len(examples[0].Numbers)
	shift, scale := standardize(examples)
	t := newTrainer(newMLP(numbers, plan, random), numbers)
	batches := (len(examples) + batchSize - 1) / batchSize
	noisy := make([]float32, numbers)
	var shown []int32
	for step := range plan.Epochs * batches {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		from := step % batches * batchSize
		if from == 0 {
			random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		}
		for _, e := range examples[from:min(from+batchSize, len(examples))] {
			e.Numbers = noisy[:copy(noisy, e.Numbers)]
			for i, deviation := range plan.Noise {
				if deviation > 0 {
					noisy[i] += deviation * float32(random.NormFloat64())
				}
			}
			shown = slices.DeleteFunc(append(shown[:0], e.Flags...), func(int32) bool { return random.Float32() < plan.FlagDropout })
			e.Flags = shown
			t.addGradient(e)
		}
		t.step(plan, plan.Rate*(1-float32(step)/float32(plan.Epochs*batches)))
	}
	// The first layer takes over the rescaling, so that callers pass raw numbers.
	for i := range numbers {
		kernel.Scale(scale[i], t.net[0].Row(i))
		kernel.Axpy(-shift[i], t.net[0].Row(i), t.net[0].Bias)
	}
	kernel.Scale(1-plan.FlagDropout, t.flags.parameters)
	return t.net, nil
}

// standardize gives each number a mean of 0 and at most unit deviation. One that never varies is
// scaled to nothing, so that it has no say when it later does.
func standardize(examples []Example) (shift, scale []float32) {
	const leastDeviation = 0.1 // keeps a rare flag-like number from growing huge
	n := len(examples[0].Numbers)
	sums, squares := make([]float64, n), make([]float64, n)
	for _, e := range examples {
		for i, x := range e.Numbers {
			sums[i] += float64(x)
			squares[i] += float64(x) * float64(x)
		}
	}
	shift, scale = make([]float32, n), make([]float32, n)
	for i := range n {
		mean := sums[i] / float64(len(examples))
		shift[i] = float32(mean)
		if variance := squares[i]/float64(len(examples)) - mean*mean; variance > 1e-8 {
			scale[i] = float32(1 / max(math.Sqrt(variance), leastDeviation))
		}
	}
	for _, e := range examples {
		for i := range e.Numbers {
			e.Numbers[i] = (e.Numbers[i] - shift[i]) * scale[i]
		}
	}
	return shift, scale
}

func newMLP(numbers int, plan Plan, random *rand.Rand) MLP {
	var net MLP
	inputs, flags := numbers, plan.Flags
	for _, outputs := range append(plan.Hidden[:len(plan.Hidden):len(plan.Hidden)], Outputs) {
		layer := Layer{make([]float32, (inputs+flags)*outputs), make([]float32, outputs)}
		for i := range inputs * outputs {
			layer.Weights[i] = float32(random.NormFloat64() / math.Sqrt(float64(inputs)))
		}
		net, inputs, flags = append(net, layer), outputs, 0
	}
	return net
}

// A trainer sums gradients over a batch.
type trainer struct {
	net           MLP
	weights, bias []*Adam // by layer; the first layer's flags are apart
	flags         *Adam
	outputs, back Activations
	steps         int
}

func newTrainer(net MLP, numbers int) *trainer {
	t := &trainer{net: net, outputs: net.NewActivations(), back: net.NewActivations()}
	for i, layer := range net {
		weights := layer.Weights
		if i == 0 {
			weights = weights[:numbers*len(layer.Bias)]
			t.flags = NewAdam(layer.Weights[len(weights):])
		}
		t.weights, t.bias = append(t.weights, NewAdam(weights)), append(t.bias, NewAdam(layer.Bias))
	}
	return t
}

func (t *trainer) addGradient(e Example) {
	last := len(t.net) - 1
	for k, logit := range t.net.Forward(e.Numbers, e.Flags, t.outputs) {
		t.back[last][k] = e.Weights[k] * (Logistic(logit) - e.Target[k])
	}
	for i := last; i >= 0; i-- {
		delta, x := t.back[i], e.Numbers
		if i > 0 {
			x = t.outputs[i-1]
			clear(t.back[i-1])
		}
		kernel.Axpy(1, delta, t.bias[i].Gradient)
		for k, v := range x {
			if v == 0 {
				continue
			}
			kernel.Axpy(v, delta, t.weights[i].Gradient[k*len(delta):])
			if i > 0 {
				t.back[i-1][k] = kernel.Dot(delta, t.net[i].Row(k))
			}
		}
	}
	for _, flag := range e.Flags {
		kernel.Axpy(1, t.back[0], t.flags.Gradient[int(flag)*len(t.back[0]):])
	}
}

func (t *trainer) step(plan Plan, rate float32) {
	for i := range t.net {
		t.weights[i].Step(rate, plan.Decay)
		t.bias[i].Step(rate, 0)
	}
	// The flags are most of the parameters and little of each batch, so they wait for several.
	const flagBatches = 8
	if t.steps++; t.steps%flagBatches == 0 {
		t.flags.Step(rate*2, plan.FlagDecay)
	}
}
