package nn

import (
	"math"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
)

// A Layer is an affine map. Weights has a row for each input and a column for each output.
type Layer struct{ Weights, Bias []float32 }

// Row returns the weights of input i.
func (l Layer) Row(i int) []float32 { return l.Weights[i*len(l.Bias) : (i+1)*len(l.Bias)] }

// An MLP is a stack of layers with rectifiers between them. Its input is some numbers and some flags:
// the first layer has a row for each number, and then one for each flag that could be raised.
type MLP []Layer

// Activations holds each layer's output. It serves one goroutine.
type Activations [][]float32

// NewActivations returns room for a pass through m.
func (m MLP) NewActivations() Activations {
	a := make(Activations, len(m))
	for i, layer := range m {
		a[i] = make([]float32, len(layer.Bias))
	}
	return a
}

// Forward returns the last layer's output, which is part of a.
func (m MLP) Forward(numbers []float32, flags []int32, a Activations) []float32 {
	x := numbers
	for i, layer := range m {
		y := a[i]
		copy(y, layer.Bias)
		kernel.MulVec(layer.Weights[:len(x)*len(y)], x, y)
		if i == 0 {
			for chunk := range slices.Chunk(flags, len(ones)) {
				kernel.AddRows(layer.Weights[len(x)*len(y):], chunk, ones, y)
			}
		}
		if i < len(m)-1 {
			rectify(y)
		}
		x = y
	}
	return x
}

var ones = slices.Repeat([]float32{1}, 64)

// Given returns the network that m is when its first numbers are fixed. It gives the same bits for less work.
func (m MLP) Given(first []float32) MLP {
	fixed, bias := len(first)*len(m[0].Bias), slices.Clone(m[0].Bias)
	kernel.MulVec(m[0].Weights[:fixed], first, bias)
	return append(MLP{{m[0].Weights[fixed:], bias}}, m[1:]...)
}

// rectify zeroes negative numbers by their sign bit: a branch here is mispredicted half the time.
func rectify(y []float32) {
	for k, v := range y {
		bits := math.Float32bits(v)
		y[k] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

// Logistic turns log-odds into a probability.
func Logistic(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }
