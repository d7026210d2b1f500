package methods

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/topics"
)

// linBilmes2011 is the greedy search of Lin and Bilmes (2011) for coverage and diversity, over tf-idf
// cosines (thesis 5.2.6).
func linBilmes2011(ctx context.Context, job *Job) error {
	among, graph, err := job.tfidfGraph(ctx)
	if err != nil {
		return err
	}
	_, clusters, err := onShortlist(ctx, job, "diversity", "tf-idf", func(among []int) ([]int, error) {
		return diversityClusters(ctx, newBagPoints(subset(job.Space.Bags(), among)))
	})
	if err != nil {
		return err
	}
	return job.Greedy(ctx, among, newCoverage(graph, clusters), pick.Rules{Submodular: true})
}

const (
	saturation      = 5
	diversityWeight = 6
	clusterSize     = 5
)

// diversityClusters returns the cluster of each of n points, out of n/5.
func diversityClusters(ctx context.Context, points topics.Points) ([]int, error) {
	clusters, err := topics.KMeans(ctx, points, max(1, points.Len()/clusterSize), 1)
	return clusters.Of, err
}

// A coverage is the objective, for n sentences and with C(i,S) the sum of w(i,j) for j in S:
//
//	f(S) = sum over i of min(C(i,S), 5/n * C(i,all))
//	     + 6 * sum over clusters of sqrt(sum of C(j,all)/n for j in both S and the cluster)
//
// A sentence's similarity to itself is 1.
type coverage struct {
	graph    embed.Matrix
	clusters []int
	room     []float32 // how much more each sentence can be covered
	rewards  []float64 // C(j,all)/n
	earned   []float64 // by cluster, before the root
}

func newCoverage(graph embed.Matrix, clusters []int) *coverage {
	n := graph.Rows()
	c := &coverage{graph, clusters, make([]float32, n), degrees(graph), make([]float64, n)}
	for i, degree := range c.rewards {
		c.rewards[i] = (degree + 1) / float64(n)
		c.room[i] = float32(saturation * c.rewards[i])
	}
	return c
}

func (c *coverage) Gain(k int) float64 {
	covered := float64(min(1, c.room[k]))
	for i, edge := range c.graph.Row(k) {
		covered += float64(min(edge, c.room[i]))
	}
	earned := c.earned[c.clusters[k]]
	return covered + float64(diversityWeight*(math.Sqrt(earned+c.rewards[k])-math.Sqrt(earned)))
}

func (c *coverage) Add(k int) {
	c.room[k] = max(0, c.room[k]-1)
	for i, edge := range c.graph.Row(k) {
		c.room[i] = max(0, c.room[i]-edge)
	}
	c.earned[c.clusters[k]] += c.rewards[k]
}

// bagPoints are tf-idf vectors for k-means. Their stems are numbered afresh, which keeps the centers
// of a shortlist small.
type bagPoints struct {
	bags []embed.Bag
	dims int
}

func newBagPoints(bags []embed.Bag) bagPoints {
	p, numbers := bagPoints{bags: make([]embed.Bag, len(bags))}, map[int32]int32{}
	for k, bag := range bags {
		for _, term := range bag {
			if _, ok := numbers[term.Stem]; !ok {
				numbers[term.Stem] = int32(len(numbers))
			}
			p.bags[k] = append(p.bags[k], embed.Term{Stem: numbers[term.Stem], Weight: term.Weight})
		}
	}
	p.dims = len(numbers)
	return p
}

func (p bagPoints) Len() int  { return len(p.bags) }
func (p bagPoints) Dims() int { return p.dims }

func (p bagPoints) Dot(i int, v []float32) (sum float32) {
	for _, term := range p.bags[i] {
		sum += float32(term.Weight * v[term.Stem])
	}
	return sum
}

func (p bagPoints) AddTo(i int, weight float32, v []float32) {
	for _, term := range p.bags[i] {
		v[term.Stem] += float32(weight * term.Weight)
	}
}
