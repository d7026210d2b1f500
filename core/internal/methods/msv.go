package methods

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
)

const mostMSVDimensions = 100

// msv maximizes semantic volume (Yogatama, Liu and Smith 2015, thesis 5.2.6). Sentences are points in
// the truncated SVD of their bigrams. It starts with the one farthest from the centroid, and then adds
// the one farthest from the flat through those chosen, which makes their hull grow the most.
func msv(ctx context.Context, job *Job) error {
	among, points, err := onShortlist(ctx, job, "msv", nil, func(among []int) ([][]float64, error) {
		bags, bigrams := bigramBags(job.Text, among)
		svd, err := embed.NewSVD(ctx, bags, bigrams, mostMSVDimensions)
		if err != nil {
			return nil, err
		}
		points := make([][]float64, len(among))
		for d := range svd.Values {
			for k, x := range svd.Coordinates(d) {
				points[k] = append(points[k], x)
			}
		}
		return points, nil
	})
	if err != nil {
		return err
	}
	return job.Greedy(ctx, among, newVolume(points), pick.Rules{ThroughLosses: true, Unscaled: true})
}

// bigramBags counts the pairs of neighbouring stems in each sentence, but for pairs of stop words.
// It also returns how many different pairs there are.
func bigramBags(t *text.Text, among []int) ([]embed.Bag, int) {
	bags, numbers := make([]embed.Bag, len(among)), map[[2]int32]int32{}
	for k, i := range among {
		tokens, counts := t.Sentences[i].Tokens, map[int32]int32{}
		for at := 1; at < len(tokens); at++ {
			if a, b := &t.Words[tokens[at-1]], &t.Words[tokens[at]]; !a.Stop || !b.Stop {
				pair := [2]int32{a.Stem, b.Stem}
				if _, ok := numbers[pair]; !ok {
					numbers[pair] = int32(len(numbers))
				}
				counts[numbers[pair]]++
			}
		}
		for _, number := range slices.Sorted(maps.Keys(counts)) {
			bags[k] = append(bags[k], embed.Term{Stem: number, Count: counts[number]})
		}
	}
	return bags, len(numbers)
}

// A volume's gain is a sentence's distance from the centroid at first, and then from the flat through
// the chosen sentences. Once that flat fills the space, a new one starts at the next choice.
type volume struct {
	points    [][]float64
	residuals [][]float64 // from the flat to each point
	started   bool
}

// withinFlat is the distance that counts as rounding noise. Bigram counts are whole numbers.
const withinFlat = 1e-3

func newVolume(points [][]float64) *volume {
	v := &volume{points: points, residuals: make([][]float64, len(points))}
	centroid := make([]float64, len(points[0]))
	for _, p := range points {
		addScaled(centroid, 1/float64(len(points)), p)
	}
	v.measureFrom(centroid)
	return v
}

func (v *volume) measureFrom(origin []float64) {
	for k, p := range v.points {
		v.residuals[k] = append(v.residuals[k][:0], p...)
		addScaled(v.residuals[k], -1, origin)
	}
}

func (v *volume) Gain(k int) float64 {
	if distance := math.Sqrt(dot64(v.residuals[k], v.residuals[k])); distance > withinFlat {
		return distance
	}
	return 0
}

// Add is a step of modified Gram-Schmidt: every residual loses its part along the new one.
func (v *volume) Add(k int) {
	if !v.started || v.Gain(k) == 0 {
		v.started = true
		v.measureFrom(v.points[k])
		return
	}
	axis := slices.Clone(v.residuals[k])
	squares := dot64(axis, axis)
	for _, r := range v.residuals {
		addScaled(r, -dot64(axis, r)/squares, axis)
	}
}

func dot64(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += float64(x * b[i])
	}
	return sum
}

func addScaled(sum []float64, weight float64, v []float64) {
	for i, x := range v {
		sum[i] += float64(weight * x)
	}
}
