package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func random(r *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(r.NormFloat64())
	}
	return x
}

func sameBits(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) })
}

func near(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-4 })
}

func TestDot(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for n := range 130 {
		a, b := random(r, n), random(r, n+1)
		var want float64
		for i := range a {
			want += float64(a[i]) * float64(b[i])
		}
		got := Dot(a, b)
		if got != dotPlain(a, b) || math.Abs(float64(got)-want) > 1e-4 {
			t.Errorf("length %d: Dot %v, plain %v, in float64 %v", n, got, dotPlain(a, b), want)
		}
	}
}

func TestAxpyAndScale(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for n := range 130 {
		x, y := random(r, n), random(r, n+1) // the last element must stay as it is
		plain, want := slices.Clone(y), slices.Clone(y)
		for i := range x {
			want[i] = (want[i] + float32(0.3*x[i])) * 1.7
		}
		Axpy(0.3, x, y)
		Scale(1.7, y[:n])
		axpyPlain(0.3, x, plain)
		scalePlain(1.7, plain[:n])
		if !sameBits(y, want) || !sameBits(plain, want) {
			t.Errorf("length %d: got %v, plain %v, want %v", n, y, plain, want)
		}
	}
}

func TestNormalize(t *testing.T) {
	x := []float32{3, 4}
	if length := Normalize(x); length != 5 || !near(x, []float32{0.6, 0.8}) {
		t.Errorf("got length %v and %v", length, x)
	}
	zero := []float32{0, 0}
	if length := Normalize(zero); length != 0 || !sameBits(zero, []float32{0, 0}) {
		t.Errorf("got length %v and %v", length, zero)
	}
}

func TestMulVec(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	for columns := range 130 {
		rows := r.IntN(150)
		m, x, want := random(r, rows*columns), random(r, rows), random(r, columns+1)
		got, plain := slices.Clone(want), slices.Clone(want)
		for i := range x {
			row := m[i*columns:][:columns]
			if r.IntN(3) == 0 {
				x[i] *= 0 // of either sign
				Scale(float32(math.NaN()), row)
				continue
			}
			for j, v := range row {
				want[j] += float32(x[i] * v)
			}
		}
		MulVec(m, x, got[:columns])
		mulVec(m, x, plain[:columns], false)
		if !sameBits(got, want) || !sameBits(plain, want) {
			t.Errorf("%d by %d: got %v, plain %v, want %v", rows, columns, got, plain, want)
		}
	}
}

func TestRowKernels(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 4))
	paths := map[string]struct {
		dots     func(m []float32, rows []int32, x, dots []float32)
		backward func(m []float32, rows []int32, steps, x, back []float32)
	}{"chosen": {DotRows, Backward}, "plain": {dotRowsPlain, backwardPlain}}
	for name, path := range paths {
		for n := range 80 {
			rows := []int32{4, 0, 2, 4}[:n%5]
			m, x, steps := random(r, 6*n), random(r, n), random(r, len(rows))
			wantM, wantDots, wantBack := slices.Clone(m), make([]float32, len(rows)), make([]float32, n)
			for i, row := range rows {
				wantDots[i] = Dot(x, m[int(row)*n:])
				Axpy(steps[i], wantM[int(row)*n:][:n], wantBack)
				Axpy(steps[i], x, wantM[int(row)*n:])
			}
			dots, back := random(r, len(rows)), random(r, n)
			Prefetch(m, rows, n)
			path.dots(m, rows, x, dots)
			path.backward(m, rows, steps, x, back)
			if !near(dots, wantDots) || !near(back, wantBack) || !near(m, wantM) {
				t.Errorf("%s path, %d columns: wrong result", name, n)
			}
		}
	}
}

func TestRowOutOfRangePanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	DotRows(make([]float32, 16), []int32{2}, make([]float32, 8), make([]float32, 1))
}

func BenchmarkDot(b *testing.B) {
	x := random(rand.New(rand.NewPCG(1, 5)), 224)
	for b.Loop() {
		Dot(x, x)
	}
}

func BenchmarkMulVec(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 6))
	m, x, y := random(r, 64*64), random(r, 64), make([]float32, 64)
	for b.Loop() {
		MulVec(m, x, y)
	}
}

func TestAddRowsGivesTheBitsOfAxpy(t *testing.T) {
	for _, columns := range []int{3, 24, 224, 301} {
		m, weights, rows := make([]float32, 7*columns), make([]float32, 150), make([]int32, 150)
		for i := range m {
			m[i] = float32(i%17) / 7
		}
		got, want := make([]float32, columns), make([]float32, columns)
		for k := range rows {
			rows[k], weights[k] = int32(k*k%7), 1/float32(k+3)
			axpyPlain(weights[k], m[int(rows[k])*columns:][:columns], want)
		}
		if AddRows(m, rows, weights, got); !slices.Equal(got, want) {
			t.Errorf("%d columns: got %v, want %v", columns, got, want)
		}
	}
}
