package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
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

const redundancyPenalty = 4

// A graphCut is the objective
//
//	f(S) = sum of w(i,j) for i outside S and j in S  -  4 * sum of w(i,j) for i and j in S, i != j
type graphCut struct {
	graph embed.Matrix
	gains []float64
}

func newGraphCut(graph embed.Matrix) *graphCut { return &graphCut{graph, degrees(graph)} }

func (c *graphCut) Gain(k int) float64 { return c.gains[k] }

// Add charges each edge to k twice over: it leaves the cut and no longer joins it, and the penalty
// counts it in both directions.
func (c *graphCut) Add(k int) {
	for l, edge := range c.graph.Row(k) {
		c.gains[l] -= float64((2 + 2*redundancyPenalty) * float64(edge))
	}
}
