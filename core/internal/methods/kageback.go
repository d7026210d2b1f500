package methods

import (
	"context"

	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/topics"
)

// kageback is the objective of Lin and Bilmes (2011) on sentence vectors (Kågebäck et al. 2014, thesis 6).
// A cosine becomes the similarity (1 + cosine) / 2 (eq. 6.1). The clusters come from the vectors, whatever
// the similarity.
func kageback(ctx context.Context, job *Job) error {
	const cosineReach = 2
	among, graph, err := job.graph(ctx, cosineReach)
	if err != nil {
		return err
	}
	rows, err := job.rows(ctx, among)
	if err != nil {
		return err
	}
	_, clusters, err := onShortlist(ctx, job, "diversity", &rows[0][0], func([]int) ([]int, error) {
		return diversityClusters(ctx, topics.Dense(rows))
	})
	if err != nil {
		return err
	}
	return job.Greedy(ctx, among, newCoverage(graph, clusters), pick.Rules{Submodular: true})
}
