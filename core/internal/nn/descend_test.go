package nn

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/weights"
)

// checkGradient compares the gradient that learn sums with the slope of the loss that it returns.
func checkGradient(t *testing.T, layers []*learner, learn func() float64) {
	t.Helper()
	learn()
	var optimizers []*Adam
	var gradients [][]float32
	for _, l := range layers {
		l.flush()
		for _, adam := range []*Adam{l.weights, l.bias} {
			optimizers, gradients = append(optimizers, adam), append(gradients, append([]float32{}, adam.Gradient...))
		}
	}
	for k, adam := range optimizers {
		if kernel.Dot(gradients[k], gradients[k]) < 1e-3 {
			t.Errorf("tensor %d has almost no gradient, so the check shows nothing", k)
		}
		for i, got := range gradients[k] {
			was := adam.parameters[i]
			slope := func(h float32) float64 {
				defer func() { adam.parameters[i] = was }()
				adam.parameters[i] = was + h
				above := learn()
				adam.parameters[i] = was - h
				return (above - learn()) / float64(2*h)
			}
			want := (4*slope(0.004) - slope(0.008)) / 3 // float32 needs wide steps, and this cancels their error
			if math.Abs(float64(got)-want) > 1e-3+0.002*math.Abs(want) {
				t.Fatalf("tensor %d, parameter %d: gradient %g, numerically %g", k, i, got, want)
			}
		}
	}
}

func unitVectors(n, dims int, random *rand.Rand) [][]float32 {
	vectors := make([][]float32, n)
	for i := range vectors {
		for range dims {
			vectors[i] = append(vectors[i], float32(random.NormFloat64()))
		}
		kernel.Normalize(vectors[i])
	}
	return vectors
}

func quickly(steps int) Schedule {
	return Schedule{Steps: steps, Batch: 8, Rate: 0.02, Progress: func(float64) {}}
}

func TestSquashingIsCloseToExact(t *testing.T) {
	for x := -30.0; x < 30; x += 0.013 {
		tanh, sigmoid := []float32{float32(x)}, []float32{float32(x)}
		Tanh(tanh)
		Sigmoid(sigmoid)
		if math.Abs(float64(tanh[0])-math.Tanh(x)) > 1e-4 || math.Abs(float64(sigmoid[0])-1/(1+math.Exp(-x))) > 1e-4 {
			t.Fatalf("at %g: tanh %g, sigmoid %g", x, tanh[0], sigmoid[0])
		}
		if sigmoid[0] < 0 || sigmoid[0] > 1 {
			t.Fatalf("sigmoid(%g) = %g", x, sigmoid[0])
		}
	}
}

// FuzzLoad gives the tensors any sizes, and any weights that a file can hold. What loads must run.
func FuzzLoad(f *testing.F) {
	f.Add([]byte{2, 3, 0, 3, 2, 3, 0, 3, 1, 4, 0, 4, 4, 0, 0, 0, 5, 3, 0, 3}, int16(1))
	f.Add([]byte{7, 3, 0, 3, 7, 3, 0, 3, 1, 4, 0, 4, 4, 0, 0, 0, 5, 3, 0, 3}, int16(-32767))
	f.Fuzz(func(t *testing.T, sizes []byte, weight int16) {
		file := &weights.File{}
		for _, layer := range []string{"encoder", "decoder", "hidden", "output", "leaf"} {
			for _, name := range []string{layer, layer + ".bias"} {
				if len(sizes) < 2 {
					break
				}
				tensor := weights.Tensor{Name: name, Rows: 1 + int(sizes[0]%16), Cols: 1 + int(sizes[1]%16)}
				for range tensor.Rows * tensor.Cols {
					tensor.Data, weight = append(tensor.Data, float32(weight)), weight*31
				}
				file.Tensors, sizes = append(file.Tensors, tensor), sizes[2:]
			}
		}
		random := rand.New(rand.NewPCG(1, 1))
		if rnn, err := LoadRNN(file); err == nil {
			scores := make([]float64, 3)
			err := rnn.Score(t.Context(), unitVectors(1, 3*rnn.Dims(), random)[0], scores)
			if err != nil || !(scores[2] >= 0 && scores[2] <= 1) {
				t.Errorf("scores %v, %v", scores, err)
			}
		}
		if rae, err := LoadRAE(file); err == nil {
			if root := foldAll(t, rae, unitVectors(3, rae.Dims(), random)); !(kernel.Dot(root, root) < 1.001) {
				t.Errorf("root %v", root)
			}
		}
	})
}

// The sum was taken natively on amd64. This test also runs as WebAssembly, and on any other processor.
func TestInferenceGivesTheSameBitsEverywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	vectors, scores := unitVectors(50, 37, random), make([]float64, 50)
	if err := newRNNTrainer(37, 21, random).net.Score(t.Context(), slices.Concat(vectors...), scores); err != nil {
		t.Fatal(err)
	}
	root := foldAll(t, newRAETrainer(newLearner(37, 21, 1, random).Layer, random).net, vectors)
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, scores, root)); sum != 0xf0147d85 {
		t.Errorf("the outputs' checksum is %#x", sum)
	}
}
