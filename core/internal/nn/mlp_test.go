package nn

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMLPGradientMatchesNumericalOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	net := newMLP(3, Plan{Flags: 2, Hidden: []int{8, 8}}, random)
	e := Example{[]float32{0.5, -1, 2}, []int32{1}, [Outputs]float32{1, 0, 0.3, 0.9}, [Outputs]float32{1, 2, 1, 0}}
	loss := func() (sum float64) {
		for k, logit := range net.Forward(e.Numbers, e.Flags, net.NewActivations()) {
			sum += float64(e.Weights[k]) * (math.Log1p(math.Exp(float64(logit))) - float64(e.Target[k]*logit))
		}
		return sum
	}
	trainer := newTrainer(net, 3)
	trainer.addGradient(e)
	for _, adam := range append(append(trainer.weights, trainer.bias...), trainer.flags) {
		for i, got := range adam.Gradient {
			const h = 1e-3
			adam.parameters[i] += h
			above := loss()
			adam.parameters[i] -= 2 * h
			want := (above - loss()) / (2 * h)
			adam.parameters[i] += h
			if math.Abs(float64(got)-want) > 2e-3 {
				t.Fatalf("parameter %d: gradient %g, numerically %g", i, got, want)
			}
		}
	}
}

func TestTrainLearnsFromRawNumbersAndFlags(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	examples := make([]Example, 4000)
	for i := range examples {
		e := Example{Numbers: []float32{100 + 10*random.Float32(), 7}, Weights: [Outputs]float32{1, 1}}
		if e.Numbers[0] > 105 {
			e.Target[0] = 1
		}
		if i%2 == 0 {
			e.Flags, e.Target[1] = []int32{0}, 1
		}
		examples[i] = e
	}
	net, err := Train(context.Background(), examples, Plan{Flags: 1, Hidden: []int{8}, Epochs: 30, Rate: 0.03}, random)
	if err != nil {
		t.Fatal(err)
	}
	// The second number never varied, so a new value of it must change nothing.
	if out := net.Forward([]float32{108, -500}, nil, net.NewActivations()); out[0] < 2 || out[1] > -2 {
		t.Errorf("high and unflagged: %v", out)
	}
	if out := net.Forward([]float32{102, 7}, []int32{0}, net.NewActivations()); out[0] > -2 || out[1] < 2 {
		t.Errorf("low and flagged: %v", out)
	}
}

func TestGivenGivesTheSameBits(t *testing.T) {
	net := newMLP(5, Plan{Flags: 2, Hidden: []int{8, 8}}, rand.New(rand.NewPCG(1, 2)))
	net[0].Row(6)[3] = 0.7
	numbers, flags := []float32{0.3, -1.1, 2.7, 0, 0.9}, []int32{1}
	given := net.Given(numbers[:2])
	got, want := given.Forward(numbers[2:], flags, given.NewActivations()), net.Forward(numbers, flags, net.NewActivations())
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
