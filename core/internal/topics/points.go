// Package topics finds groups in a text's sentences: k-means, Gaussian mixtures, latent Dirichlet
// allocation and symmetric non-negative matrix factorization.
//
// Every fit is seeded, takes any number of groups from 1 up, and returns an error only when its
// context ends.
package topics

import (
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

// Points are vectors, however they are stored.
type Points interface {
	Len() int
	Dims() int
	// Dot returns the inner product of point i and a dense vector.
	Dot(i int, v []float32) float32
	// AddTo adds weight times point i to a dense vector.
	AddTo(i int, weight float32, v []float32)
}

// Dense are Points with every coordinate stored.
type Dense [][]float32

// Len implements Points.
func (d Dense) Len() int { return len(d) }

// Dims implements Points.
func (d Dense) Dims() int {
	if len(d) == 0 {
		return 0
	}
	return len(d[0])
}

// Dot implements Points.
func (d Dense) Dot(i int, v []float32) float32 { return kernel.Dot(d[i], v) }

// AddTo implements Points.
func (d Dense) AddTo(i int, weight float32, v []float32) { kernel.Axpy(weight, d[i], v) }

// Largest returns the index of the first largest value.
func Largest[T float32 | float64](values []T) int {
	best := 0
	for i, v := range values {
		if v > values[best] {
			best = i
		}
	}
	return best
}

// table returns rows of zeros that lie together in memory.
func table(rows, columns int) [][]float32 { return sgd.NewMatrix(rows, columns).Rows() }

func squaredLengths(points Points) []float32 {
	squares, scratch := make([]float32, points.Len()), make([]float32, points.Dims())
	for i := range squares {
		points.AddTo(i, 1, scratch)
		squares[i] = points.Dot(i, scratch)
		points.AddTo(i, -1, scratch)
	}
	return squares
}
