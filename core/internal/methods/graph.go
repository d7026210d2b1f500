package methods

import (
	"context"
	"fmt"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
)

// Similarities lists the values of the similarity option.
var Similarities = []string{"cosine"}

// Graph returns the shortlist and the similarity of each pair on it, under the job's embedding and
// similarity. No edge is negative, and the diagonal is zero.
func (j *Job) Graph(ctx context.Context) ([]int, embed.Matrix, error) {
	among, err := j.Shortlist(ctx)
	if err != nil {
		return nil, embed.Matrix{}, err
	}
	graph, err := Keep(j.Input, "graph", fmt.Sprint(j.Embedding, j.Similarity, j.shortlist), func() (embed.Matrix, error) {
		vectors, err := j.Vectors(ctx)
		if err != nil {
			return embed.Matrix{}, err
		}
		return pairwise(ctx, among, func(a, b int) float32 { return kernel.Dot(vectors.Row(a), vectors.Row(b)) })
	})
	return among, graph, err
}

// pairwise fills a graph from a symmetric similarity.
func pairwise(ctx context.Context, among []int, similarity func(a, b int) float32) (embed.Matrix, error) {
	n := len(among)
	graph := embed.NewMatrix(n, n)
	for k, a := range among {
		if err := ctx.Err(); err != nil {
			return embed.Matrix{}, err
		}
		for l, b := range among[:k] {
			edge := max(0, similarity(a, b))
			graph.Data[k*n+l], graph.Data[l*n+k] = edge, edge
		}
	}
	return graph, nil
}

// degrees returns the sum of each row.
func degrees(graph embed.Matrix) []float64 {
	sums := make([]float64, graph.Rows())
	for k := range sums {
		for _, edge := range graph.Row(k) {
			sums[k] += float64(edge)
		}
	}
	return sums
}
