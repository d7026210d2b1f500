package methods

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/pick"
)

// docEmb is DocEmb (Kobayashi, Noguchi and Yatsuka 2015, thesis eq. 6.3), a greedy search on
//
//	f(S) = cosine(sum of the word vectors of S, sum of those of the documents)
//
// without stop words. f is not submodular, and the search goes on through its losses to fill the budget.
func docEmb(ctx context.Context, job *Job) error {
	dims := job.Space.Model.Dims()
	among, sums, err := onShortlist(ctx, job, "docemb", nil, func(among []int) (wordSums, error) {
		sums, scratch := wordSums{embed.NewMatrix(len(among), dims), make([]float32, dims)}, make([]float32, dims)
		for id, w := range job.Text.Words {
			if !w.Stop {
				kernel.Axpy(float32(w.Count), job.Space.Word(int32(id), scratch), sums.whole)
			}
		}
		kernel.Normalize(sums.whole)
		for k, i := range among {
			for _, id := range job.Text.Sentences[i].Tokens {
				if !job.Text.Words[id].Stop {
					kernel.Axpy(1, job.Space.Word(id, scratch), sums.sentences.Row(k))
				}
			}
		}
		return sums, ctx.Err()
	})
	if err != nil {
		return err
	}
	objective := &resemblance{wordSums: sums, summary: make([]float32, dims), trial: make([]float32, dims)}
	return job.Greedy(ctx, among, objective, pick.Rules{ThroughLosses: true})
}

type wordSums struct {
	sentences embed.Matrix
	whole     []float32 // of unit length
}

// A resemblance is DocEmb's objective.
type resemblance struct {
	wordSums
	summary, trial []float32
	cosine         float64
}

func (r *resemblance) Gain(k int) float64 {
	copy(r.trial, r.summary)
	kernel.Axpy(1, r.sentences.Row(k), r.trial)
	length := math.Sqrt(float64(kernel.Dot(r.trial, r.trial)))
	if length == 0 {
		return -r.cosine
	}
	return float64(kernel.Dot(r.trial, r.whole))/length - r.cosine
}

func (r *resemblance) Add(k int) {
	r.cosine += r.Gain(k)
	copy(r.summary, r.trial)
}
