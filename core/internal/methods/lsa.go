package methods

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
)

const mostLSADimensions = 64

// lsa is latent semantic analysis as Steinberger and Jezek (2004) use it (thesis 5.2.5). With the counts of
// stems in sentences as A = UΣV', a sentence scores its length in the truncated space:
//
//	score(i) = sqrt(sum over d of (σ(d) * U(i,d))²)
//
// As they do, it keeps the dimensions whose singular value is at least half the largest.
func lsa(ctx context.Context, job *Job) error {
	scores, err := Keep(job.Input, "lsa", nil, func() ([]float64, error) {
		bags := job.Space.Bags()
		svd, err := embed.NewSVD(ctx, bags, len(job.Text.Spread), mostLSADimensions)
		if err != nil {
			return nil, err
		}
		scores := make([]float64, len(bags))
		for d, value := range svd.Values {
			if pick.Round(2*value) < pick.Round(svd.Values[0]) {
				break
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for i, x := range svd.Coordinates(d) {
				scores[i] += float64(x * x)
			}
		}
		for i, squares := range scores {
			scores[i] = math.Sqrt(pick.Round(squares))
		}
		return scores, nil
	})
	if err != nil {
		return err
	}
	return job.Rank(ctx, job.All(), scores)
}
