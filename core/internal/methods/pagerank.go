package methods

import (
	"context"
	"math"
	"slices"
)

const (
	damping        = 0.85
	mostIterations = 100
	rankTolerance  = 1e-6
)

// pageRank returns ranks that sum to 1 for a symmetric graph of n sentences, which multiply applies
// to a vector:
//
//	rank(i) = (1-d)/n + d * sum over j of rank(j) * w(j,i) / degree(j)
//
// A sentence with no edges shares its rank among all.
func pageRank(ctx context.Context, n int, multiply func(v, product []float32)) ([]float64, error) {
	degree, inflow := make([]float32, n), make([]float32, n)
	outflow := slices.Repeat([]float32{1}, n)
	multiply(outflow, degree)
	ranks := slices.Repeat([]float64{1 / float64(n)}, n)
	for range mostIterations {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stranded := 0.0
		for k, rank := range ranks {
			if outflow[k] = 0; degree[k] > 0 {
				outflow[k] = float32(rank / float64(degree[k]))
			} else {
				stranded += rank
			}
		}
		multiply(outflow, inflow)
		base, change := (1-damping+float64(damping*stranded))/float64(n), 0.0
		for k, old := range ranks {
			ranks[k] = base + float64(damping*float64(inflow[k]))
			change += math.Abs(ranks[k] - old)
		}
		if change < rankTolerance {
			break
		}
	}
	return ranks, nil
}
