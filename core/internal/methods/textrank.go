package methods

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
)

// textRank ranks sentences by PageRank over their similarities (Mihalcea and Tarau 2004), here those
// of sentence vectors as in chapter 6 of the thesis.
func textRank(ctx context.Context, job *Job) error {
	among, graph, err := job.Graph(ctx)
	if err != nil {
		return err
	}
	ranks, err := pageRank(ctx, graph)
	if err != nil {
		return err
	}
	return job.Rank(ctx, among, ranks)
}

const (
	damping        = 0.85
	mostIterations = 100
	rankTolerance  = 1e-6
)

// pageRank returns ranks that sum to 1 for a symmetric graph:
//
//	rank(i) = (1-d)/n + d * sum over j of rank(j) * w(j,i) / degree(j)
//
// A sentence with no edges shares its rank among all.
func pageRank(ctx context.Context, graph embed.Matrix) ([]float64, error) {
	degree := degrees(graph)
	n := float64(len(degree))
	ranks, flow := make([]float64, len(degree)), make([]float32, len(degree))
	for k := range ranks {
		ranks[k] = 1 / n
	}
	for range mostIterations {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stranded := 0.0
		for k, rank := range ranks {
			if degree[k] > 0 {
				flow[k] = float32(rank / degree[k])
			} else {
				stranded += rank
			}
		}
		base, change := (1-damping+float64(damping*stranded))/n, 0.0
		for k, old := range ranks {
			ranks[k] = base + float64(damping*float64(kernel.Dot(graph.Row(k), flow)))
			change += math.Abs(ranks[k] - old)
		}
		if change < rankTolerance {
			break
		}
	}
	return ranks, nil
}
