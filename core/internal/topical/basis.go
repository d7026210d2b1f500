package topical

import (
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
	"github.com/pith/pith/core/internal/text"
)

const (
	basisSample = 1000 // vectors that a basis is fitted to
	basisRounds = 3
	// whitening is the power of its spread by which an axis of the starting vectors is divided. The first
	// axes hold what all of a text shares, and would drown what a question asks for.
	whitening = 0.7
)

// A basis projects vectors onto orthogonal axes.
type basis struct {
	columns embed.Matrix // a column for each axis, as kernel.MulVec wants them
	shrink  []float32    // what each axis was divided by
}

// fitBasis returns the axes along which the vectors are longest, by subspace iteration on their second
// moments. They keep far more of one text than random axes do. Axes beyond the vectors' size are zero.
func fitBasis(ctx context.Context, vectors [][]float32, dims, rounds int, whitening float64) (basis, error) {
	size := len(vectors[0])
	moments := embed.NewMatrix(size, size)
	n := min(len(vectors), basisSample)
	sample, column := embed.NewMatrix(n, size), make([]float32, n)
	for i := range n {
		copy(sample.Row(i), vectors[i*len(vectors)/n])
	}
	for d := range size {
		if err := ctx.Err(); err != nil {
			return basis{}, err
		}
		for i := range column {
			column[i] = sample.Data[i*size+d]
		}
		kernel.MulVec(sample.Data, column, moments.Row(d))
	}
	// A ridge keeps the axes that a short text leaves unused apart.
	ridge := (kernel.Dot(sample.Data, sample.Data) + 1e-6) / float32(100*size)

	axes, r := sgd.NewMatrix(min(dims, size), size), sgd.Rand(seed)
	axes.Randomize(&r)
	rows, old := axes.Rows(), make([]float32, size)
	for range rounds {
		if err := ctx.Err(); err != nil {
			return basis{}, err
		}
		for a, axis := range rows {
			copy(old, axis)
			kernel.Scale(ridge, axis)
			kernel.MulVec(moments.Data, old, axis)
			for _, earlier := range rows[:a] {
				kernel.Axpy(-kernel.Dot(axis, earlier), earlier, axis)
			}
			kernel.Normalize(axis)
		}
	}
	b := basis{embed.NewMatrix(size, dims), slices.Repeat([]float32{1}, dims)}
	for a, axis := range rows {
		clear(old)
		kernel.MulVec(moments.Data, axis, old)
		b.shrink[a] = float32(math.Pow(float64(kernel.Dot(old, axis)+10*ridge), whitening/2))
		for d, v := range axis {
			b.columns.Row(d)[a] = v / b.shrink[a]
		}
	}
	return b, nil
}

// project writes v's coordinates to dst.
func (b basis) project(v, dst []float32) {
	clear(dst)
	kernel.MulVec(b.columns.Data, v, dst)
}

// unwhiten writes the direction that projected vector v would have without whitening to dst.
func (b basis) unwhiten(v, dst []float32) {
	for a, shrink := range b.shrink {
		dst[a] = v[a] * shrink
	}
	kernel.Normalize(dst)
}

// startingVectors returns a basis for the text, and its sentences' SIF vectors in it, of unit length or zero.
func startingVectors(ctx context.Context, space *embed.Space, dims int) (basis, embed.Matrix, error) {
	sif, err := space.Sentences(ctx, embed.SIF)
	if err != nil {
		return basis{}, embed.Matrix{}, err
	}
	b, err := fitBasis(ctx, rowsOf(sif), dims, basisRounds, whitening)
	if err != nil {
		return basis{}, embed.Matrix{}, err
	}
	start := embed.NewMatrix(sif.Rows(), dims)
	for i := range sif.Rows() {
		if cancelled(ctx, i) {
			return basis{}, embed.Matrix{}, ctx.Err()
		}
		b.project(sif.Row(i), start.Row(i))
		kernel.Normalize(start.Row(i))
	}
	return b, start, nil
}

// phrase returns the starting vector of words from outside the text.
func (b basis) phrase(space *embed.Space, words []text.Word) []float32 {
	v := make([]float32, b.columns.Dims)
	b.project(space.Phrase(embed.SIF, words), v)
	kernel.Normalize(v)
	return v
}
