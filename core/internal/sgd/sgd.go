// Package sgd is the one negative-sampling loop (Mikolov et al. 2013) behind word2vec, paragraph
// vectors, topical word embeddings and topical sentence embeddings.
//
// Each goroutine has its own Worker. Workers may share matrices without locks, as in Hogwild (Niu et
// al. 2011): a lost update only adds a little noise. A single Worker repeats exactly from its seed.
package sgd

import (
	"math"
	"sync"

	"github.com/pith/pith/core/internal/kernel"
)

// A Worker trains inputs and a matrix of outputs, so that an input's inner product is high with its
// target's output and low with the outputs of targets drawn from noise.
type Worker struct {
	// Rand is the stream that negatives are drawn from. The caller may draw from it too.
	Rand Rand

	out      Matrix
	noise    *Noise
	upcoming []int32 // drawn a step early, so that their rows reach the cache in time
	rows     []int32
	steps    []float32
	hidden   []float32
	back     []float32
	_        [64]byte // keeps the next Worker's Rand out of this one's cache lines
}

// NewWorker returns a Worker that sets each target against that many negatives.
// Noise must draw rows of out.
func NewWorker(out Matrix, noise *Noise, negatives int, seed uint64) *Worker {
	fillSigmoid()
	w := &Worker{
		Rand:     Rand(seed),
		out:      out,
		noise:    noise,
		upcoming: unshared[int32](negatives),
		rows:     unshared[int32](negatives + 1),
		steps:    unshared[float32](negatives + 1),
		hidden:   unshared[float32](out.Dims),
		back:     unshared[float32](out.Dims),
	}
	w.drawNegatives()
	return w
}

// unshared pads a small buffer, so that no other goroutine's lands in the same cache line.
func unshared[T int32 | float32](n int) []T {
	const pad = 32
	return make([]T, n+2*pad)[pad : pad+n]
}

func (w *Worker) drawNegatives() {
	for i := range w.upcoming {
		w.upcoming[i] = w.noise.Draw(&w.Rand)
	}
	kernel.Prefetch(w.out.Data, w.upcoming, w.out.Dims)
}

// Step climbs the objective
//
//	log σ(input·out[target]) + Σ log σ(−input·out[negative])
//
// by rate times its gradient. It moves the outputs, and returns the move for the input, which is
// valid until the next call. A negative that equals the target is left out.
func (w *Worker) Step(input []float32, target int32, rate float32) []float32 {
	return w.Contrast(input, w.sample(target), rate)
}

// Infer is Step with the outputs held fixed.
func (w *Worker) Infer(input []float32, target int32, rate float32) []float32 {
	rows := w.sample(target)
	clear(w.back)
	for i, step := range w.slopes(input, rows, rate) {
		kernel.Axpy(step, w.out.Row(rows[i]), w.back)
	}
	return w.back
}

// Contrast is Step with the negatives given: rows holds the target, then at most as many negatives
// as the Worker was made for.
func (w *Worker) Contrast(input []float32, rows []int32, rate float32) []float32 {
	input = input[:w.out.Dims]
	kernel.Backward(w.out.Data, rows, w.slopes(input, rows, rate), input, w.back)
	return w.back
}

// sample returns the target and its negatives.
func (w *Worker) sample(target int32) []int32 {
	rows := append(w.rows[:0], target)
	for _, negative := range w.upcoming {
		if negative != target {
			rows = append(rows, negative)
		}
	}
	w.drawNegatives()
	return rows
}

// slopes returns rate times the objective's slope along each row's inner product: label − σ.
func (w *Worker) slopes(input []float32, rows []int32, rate float32) []float32 {
	steps := w.steps[:len(rows)]
	kernel.DotRows(w.out.Data, rows, input, steps)
	for i, dot := range steps {
		steps[i] = -rate * sigmoid(dot)
	}
	steps[0] += rate
	return steps
}

// Predict takes a Step from the mean of some rows of in, and moves each of them by the whole move of
// the mean, as word2vec does. One row is skip-gram; a window of rows is CBOW.
func (w *Worker) Predict(in Matrix, rows []int32, target int32, rate float32) {
	if len(rows) == 0 {
		return
	}
	move := w.Step(w.Mean(in, rows), target, rate)
	for _, r := range rows {
		kernel.Axpy(1, move, in.Row(r))
	}
}

// Mean returns the mean of one or more rows of in. It is for reading, and valid until the next call.
func (w *Worker) Mean(in Matrix, rows []int32) []float32 {
	if len(rows) == 1 {
		return in.Row(rows[0])
	}
	clear(w.hidden)
	share := 1 / float32(len(rows))
	for _, r := range rows {
		kernel.Axpy(share, in.Row(r), w.hidden)
	}
	return w.hidden
}

// Rate falls in a straight line from first to last as done goes from 0 to 1.
func Rate(first, last float32, done float64) float32 {
	return first + (last-first)*float32(min(done, 1))
}

const (
	sigmoidReach = 8  // beyond it, σ is within 0.0004 of 0 or 1
	sigmoidSteps = 32 // entries for each unit of x
)

// sigmoidTable is filled by NewWorker, so that a program that trains nothing never pays for it.
var sigmoidTable [2*sigmoidReach*sigmoidSteps + 2]float32

var fillSigmoid = sync.OnceFunc(func() {
	for i := range sigmoidTable {
		sigmoidTable[i] = float32(1 / (1 + math.Exp(sigmoidReach-float64(i)/sigmoidSteps)))
	}
})

func sigmoid(x float32) float32 {
	if x > -sigmoidReach && x < sigmoidReach {
		at := (x + sigmoidReach) * sigmoidSteps
		i := int32(at)
		low := sigmoidTable[i]
		return low + (at-float32(i))*(sigmoidTable[i+1]-low)
	}
	if x > 0 {
		return 1
	}
	return 0
}
