package sgd

import (
	"math"
	"slices"
	"testing"

	"github.com/pith/pith/core/internal/kernel"
)

func TestNoiseFollowsCounts(t *testing.T) {
	noise := NewNoise([]int{81, 0, 16, 1, 256}, 0.75)
	want := []float64{0.27, 0, 0.08, 0.01, 0.64} // 27, 0, 8, 1 and 64 of 100
	const draws = 200000
	got := make([]float64, len(want))
	r := Rand(1)
	for range draws {
		got[noise.Draw(&r)] += 1.0 / draws
	}
	for i := range want {
		if math.Abs(got[i]-want[i]) > 0.004 || got[1] != 0 {
			t.Fatalf("shares %v, want %v", got, want)
		}
	}
}

func TestSigmoid(t *testing.T) {
	fillSigmoid()
	for _, x := range []float32{-1e30, -8, -7.9999995, -2.3, 0, 0.01, 5.55, 7.9999995, 8, 1e30} {
		if want := 1 / (1 + math.Exp(-float64(x))); math.Abs(float64(sigmoid(x))-want) > 4e-4 {
			t.Errorf("sigmoid(%v) = %v, want %v", x, sigmoid(x), want)
		}
	}
}

func TestContrastFollowsTheNumericalGradient(t *testing.T) {
	r := Rand(2)
	in, out := NewMatrix(1, 13), NewMatrix(4, 13)
	for _, m := range []Matrix{in, out} {
		m.Randomize(&r)
		kernel.Scale(10, m.Data)
	}
	rows := []int32{2, 0, 3}
	objective := func() float64 {
		sum, sign := 0.0, 1.0
		for _, row := range rows {
			sum -= math.Log1p(math.Exp(-sign * float64(kernel.Dot(in.Data, out.Row(row)))))
			sign = -1
		}
		return sum
	}
	numerical := func(x []float32) (gradient []float64) {
		for i, v := range x {
			x[i] = v + 0.01
			above := objective()
			x[i] = v - 0.01
			gradient = append(gradient, (above-objective())/0.02)
			x[i] = v
		}
		return gradient
	}
	want := append(numerical(in.Data), numerical(out.Data)...)

	before := slices.Clone(out.Data)
	got := slices.Clone(NewWorker(out, NewNoise([]int{1}, 1), 2, 1).Contrast(in.Data, rows, 1))
	for i, v := range out.Data {
		got = append(got, v-before[i])
	}
	for i := range want {
		if math.Abs(float64(got[i])-want[i]) > 1e-3 {
			t.Errorf("parameter %d moved by %v; its gradient is %v", i, got[i], want[i])
		}
	}
}

// trainGroups runs CBOW on 20 words, where even words meet only even ones and odd words odd ones.
func trainGroups(seed uint64) Matrix {
	in, out := NewMatrix(20, 16), NewMatrix(20, 16)
	w := NewWorker(out, NewNoise(slices.Repeat([]int{1}, 20), 0.75), 5, seed)
	in.Randomize(&w.Rand)
	const steps = 5000
	for i := range steps {
		word := func() int32 { return int32(2*w.Rand.IntN(10) + i%2) }
		w.Predict(in, []int32{word(), word()}, word(), Rate(0.05, 0.0001, float64(i)/steps))
	}
	return in
}

func TestPredictSeparatesGroupsAndRepeats(t *testing.T) {
	in := trainGroups(7)
	if !slices.Equal(in.Data, trainGroups(7).Data) || slices.Equal(in.Data, trainGroups(8).Data) {
		t.Error("the seed alone must decide the result")
	}
	words := in.Rows()
	for _, v := range words {
		kernel.Normalize(v)
	}
	for i, v := range words {
		if cosine := kernel.Dot(words[0], v); (cosine > 0.8) != (i%2 == 0) {
			t.Errorf("words 0 and %d have cosine %v", i, cosine)
		}
	}
}

func BenchmarkSkipGram(b *testing.B) {
	counts := make([]float64, 50000)
	for i := range counts {
		counts[i] = 1 / float64(i+10)
	}
	in, out, noise := NewMatrix(len(counts), 100), NewMatrix(len(counts), 100), NewNoise(counts, 0.75)
	w := NewWorker(out, noise, 5, 1)
	in.Randomize(&w.Rand)
	for b.Loop() {
		w.Predict(in, []int32{noise.Draw(&w.Rand)}, noise.Draw(&w.Rand), 0.025)
	}
}
