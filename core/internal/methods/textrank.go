package methods

import (
	"cmp"
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
)

// textRank ranks sentences by PageRank over the words that they share (Mihalcea and Tarau 2004, thesis
// 5.2.3). Given an embedding or a similarity it uses that instead (thesis 6), with sif or cosine for the other.
func textRank(ctx context.Context, job *Job) error {
	build := job.overlapGraph
	if job.Embedding != "" || job.Similarity != "" {
		job.Embedding, job.Similarity = cmp.Or(job.Embedding, "sif"), cmp.Or(job.Similarity, "cosine")
		build = job.Graph
	}
	among, graph, err := build(ctx)
	if err != nil {
		return err
	}
	ranks, err := Keep(job.Input, "textrank", &graph.Data[0], func() ([]float64, error) {
		return pageRank(ctx, len(among), func(v, product []float32) {
			for k := range product {
				product[k] = kernel.Dot(graph.Row(k), v)
			}
		})
	})
	if err != nil {
		return err
	}
	return job.Rank(ctx, among, ranks)
}

// overlapGraph returns the shortlist and, for each pair on it (thesis eq. 5.2):
//
//	w(i,j) = shared stems / (log |i| + log |j|)
//
// Stop words are not shared, but count in a length. Lengths start at 2, so that nothing divides by zero.
func (j *Job) overlapGraph(ctx context.Context) ([]int, embed.Matrix, error) {
	return onShortlist(ctx, j, "graph", "overlap", func(among []int) (embed.Matrix, error) {
		logs := make([]float32, len(among))
		for k, i := range among {
			logs[k] = float32(math.Log(float64(max(2, len(j.Text.Sentences[i].Tokens)))))
		}
		return stemPairs(ctx, subset(j.Space.Bags(), among), once, func(k, l int, shared float32) float32 {
			return shared / (logs[k] + logs[l])
		})
	})
}
