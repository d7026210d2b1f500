package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
)

// linBilmes2010 is the greedy search of Lin and Bilmes (2010) for a graph cut with a penalty on
// redundancy, over tf-idf cosines (thesis 5.2.6). It goes on through negative gains to fill the budget.
func linBilmes2010(ctx context.Context, job *Job) error {
	among, graph, err := job.tfidfGraph(ctx)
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
