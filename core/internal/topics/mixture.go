package topics

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/kernel"
)

const (
	// A variance never falls below this share of the points' mean variance, nor below the least one.
	// Otherwise a component shrinks onto one sentence, and its density grows without bound.
	varianceFloor = 0.1
	leastVariance = 1e-6
	// A point is left out of the statistics of a component that claims less of it than this.
	leastClaim = 1e-6
)

// A Mixture is a mixture of Gaussians with diagonal covariances.
type Mixture struct {
	Weights          []float64
	Means, Variances [][]float32

	floor  float32
	origin []float32 // points are measured from their mean, which keeps float32 sums exact enough
	// log(weight × density) of component j at y = x − origin is offsets[j] + slopes[j]·(y, y²).
	slopes  [][]float32
	offsets []float64
}

// NewMixture returns a mixture with a component for each k-means cluster, so at most k.
// There must be a point.
func NewMixture(ctx context.Context, points Dense, k int, seed uint64) (*Mixture, error) {
	clusters, err := tightestClusters(ctx, points, k, seed)
	if err != nil {
		return nil, err
	}
	k, dims, share := len(clusters.Centers), points.Dims(), 1/float32(len(points))
	m := &Mixture{
		Weights: make([]float64, k), Means: table(k, dims), Variances: table(k, dims),
		origin: make([]float32, dims), slopes: table(k, 2*dims), offsets: make([]float64, k),
	}
	for _, x := range points {
		kernel.Axpy(share, x, m.origin)
	}
	sizes, sums, moments := make([]float64, k), table(k, 2*dims), make([]float32, 2*dims)
	var variance float32
	for i, x := range points {
		m.moments(x, moments)
		variance += share * kernel.Dot(moments[:dims], moments) / float32(dims)
		sizes[clusters.Of[i]]++
		kernel.Axpy(1, moments, sums[clusters.Of[i]])
	}
	m.floor = max(varianceFloor*variance, leastVariance)
	m.maximize(sizes, sums, len(points))
	return m, nil
}

// tightestClusters keeps the best of several runs of k-means: many on few points, where a run is cheap
// and most easily misled.
func tightestClusters(ctx context.Context, points Dense, k int, seed uint64) (Clusters, error) {
	const pointsInAll, mostRuns = 4000, 20
	var best Clusters
	bestFit := math.Inf(-1)
	for run := range min(1+pointsInAll/len(points), mostRuns) {
		c, err := KMeans(ctx, points, k, seed+uint64(run))
		if err != nil {
			return Clusters{}, err
		}
		fit := 0.0 // a constant less the squared distances to the centers
		for i, j := range c.Of {
			fit += float64(points.Dot(i, c.Centers[j]))
		}
		if fit > bestFit {
			best, bestFit = c, fit
		}
	}
	return best, nil
}

// Step takes one round of expectation maximization, and returns the points' mean log-likelihood
// before it. On the same points that never falls, as the floor is a constraint, not an addition.
func (m *Mixture) Step(ctx context.Context, points Dense) (float64, error) {
	k, dims := len(m.Weights), len(m.origin)
	sizes, sums := make([]float64, k), table(k, 2*dims)
	moments, claims := make([]float32, 2*dims), make([]float32, k)
	likelihood := 0.0
	for i, x := range points {
		if i%512 == 0 {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
		}
		m.moments(x, moments)
		likelihood += m.posterior(moments, 1, claims)
		for j, claim := range claims {
			if claim > leastClaim {
				sizes[j] += float64(claim)
				kernel.Axpy(claim, moments, sums[j])
			}
		}
	}
	m.maximize(sizes, sums, len(points))
	return likelihood / float64(len(points)), nil
}

// Posteriors returns P(component | point) for each point. A temperature above 1 softens it: in many
// dimensions the plain posterior is all but certain.
func (m *Mixture) Posteriors(ctx context.Context, points Dense, temperature float64) ([][]float32, error) {
	posteriors, moments := table(len(points), len(m.Weights)), make([]float32, 2*len(m.origin))
	for i, x := range points {
		if i%512 == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		m.moments(x, moments)
		m.posterior(moments, temperature, posteriors[i])
	}
	return posteriors, nil
}

func (m *Mixture) moments(x, dst []float32) {
	for d, origin := range m.origin {
		y := x[d] - origin
		dst[d], dst[len(m.origin)+d] = y, y*y
	}
}

// posterior fills dst. At temperature 1 it returns the point's log-likelihood.
func (m *Mixture) posterior(moments []float32, temperature float64, dst []float32) float64 {
	for j := range dst {
		dst[j] = float32(m.offsets[j]) + kernel.Dot(moments, m.slopes[j])
	}
	top, sum := dst[Largest(dst)], 0.0
	for j, v := range dst {
		p := 0.0
		if gap := float64(v-top) / temperature; gap > -20 { // the rest would be slow subnormal numbers
			p = math.Exp(gap)
		}
		dst[j], sum = float32(p), sum+p
	}
	kernel.Scale(float32(1/sum), dst)
	return float64(top) + math.Log(sum)
}

// maximize sets each component from the size of its claims and their sums of y and y².
// One that claims nothing keeps its place, with almost no weight.
func (m *Mixture) maximize(sizes []float64, sums [][]float32, points int) {
	dims := len(m.origin)
	for j, size := range sizes {
		m.Weights[j] = max(size, leastClaim) / float64(points)
		m.offsets[j] = math.Log(m.Weights[j])
		for d, origin := range m.origin {
			if size > 0 {
				mean := float64(sums[j][d]) / size
				m.Means[j][d] = origin + float32(mean)
				m.Variances[j][d] = max(float32(float64(sums[j][dims+d])/size-mean*mean), m.floor)
			}
			mean, variance := float64(m.Means[j][d]-origin), float64(m.Variances[j][d])
			m.slopes[j][d], m.slopes[j][dims+d] = float32(mean/variance), float32(-0.5/variance)
			m.offsets[j] -= (mean*mean/variance + math.Log(2*math.Pi*variance)) / 2
		}
	}
}
