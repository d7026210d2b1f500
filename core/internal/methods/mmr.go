package methods

import (
	"context"

	"github.com/pith/pith/core/internal/pick"
)

// mmr is maximal marginal relevance as Lin and Bilmes (2010) state it, on sentence vectors (thesis 7.2).
// Gains soon turn negative on dense similarities, so it goes on through them to fill the budget.
func mmr(ctx context.Context, job *Job) error {
	among, graph, err := job.Graph(ctx)
	if err != nil {
		return err
	}
	return job.Greedy(ctx, among, newGraphCut(graph), pick.Rules{Submodular: true, ThroughLosses: true})
}
