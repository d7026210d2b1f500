package topics

import (
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

const kMeansRounds = 20

// Clusters is a partition of points. No cluster is empty, and they are numbered in order of their
// first point.
type Clusters struct {
	Of      []int // the cluster of each point
	Centers [][]float32
}

// KMeans groups the points into at most k clusters by Euclidean distance: k-means++ seeding (Arthur
// and Vassilvitskii 2007), then Lloyd's rounds. It gives fewer where there are fewer distinct points,
// and the same result on every platform.
func KMeans(ctx context.Context, points Points, k int, seed uint64) (Clusters, error) {
	if points.Len() == 0 {
		return Clusters{}, nil
	}
	c, err := seedClusters(ctx, points, min(max(k, 1), points.Len()), sgd.Rand(seed))
	if err != nil {
		return Clusters{}, err
	}
	c.recenter(points)
	for range kMeansRounds {
		moved, err := c.reassign(ctx, points)
		if err != nil {
			return Clusters{}, err
		}
		if !moved {
			break
		}
		c.recenter(points)
	}
	return c, nil
}

// seedClusters draws each center in proportion to a point's squared distance from the earlier ones.
func seedClusters(ctx context.Context, points Points, k int, r sgd.Rand) (Clusters, error) {
	n := points.Len()
	squares, distances := squaredLengths(points), slices.Repeat([]float64{math.Inf(1)}, n)
	c := Clusters{Of: make([]int, n)}
	for next := r.IntN(n); next >= 0 && len(c.Centers) < k; next = drawIndex(distances, &r) {
		if err := ctx.Err(); err != nil {
			return Clusters{}, err
		}
		center := make([]float32, points.Dims())
		points.AddTo(next, 1, center)
		for i := range n {
			dot := points.Dot(i, center)
			if d := float64(max(0, (squares[i]-dot)+(squares[next]-dot))); d < distances[i] {
				distances[i], c.Of[i] = d, len(c.Centers)
			}
		}
		c.Centers = append(c.Centers, center)
	}
	return c, nil
}

// drawIndex draws i in proportion to weights[i]. It returns -1 if all are zero.
func drawIndex(weights []float64, r *sgd.Rand) int {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	left, last := float64(total*float64(r.Float32())), -1
	for i, w := range weights {
		if w > 0 {
			if last, left = i, left-w; left < 0 {
				break
			}
		}
	}
	return last
}

// recenter drops the empty clusters, renumbers the rest and moves each center to its points' mean.
func (c *Clusters) recenter(points Points) {
	numbers := make([]int, len(c.Centers)) // counted from 1
	var sizes []float32
	for i, old := range c.Of {
		if numbers[old] == 0 {
			clear(c.Centers[len(sizes)])
			sizes = append(sizes, 0)
			numbers[old] = len(sizes)
		}
		c.Of[i] = numbers[old] - 1
		sizes[c.Of[i]]++
		points.AddTo(i, 1, c.Centers[c.Of[i]])
	}
	c.Centers = c.Centers[:len(sizes)]
	for j, size := range sizes {
		kernel.Scale(1/size, c.Centers[j])
	}
}

// reassign gives each point to its nearest center, the one with the highest x·c − c·c/2.
func (c *Clusters) reassign(ctx context.Context, points Points) (moved bool, err error) {
	halves, nearness := make([]float32, len(c.Centers)), make([]float32, len(c.Centers))
	for j, center := range c.Centers {
		halves[j] = float32(kernel.Dot(center, center) / 2)
	}
	for i := range c.Of {
		if i%64 == 0 {
			if err := ctx.Err(); err != nil {
				return false, err
			}
		}
		for j, center := range c.Centers {
			nearness[j] = points.Dot(i, center) - halves[j]
		}
		if best := Largest(nearness); nearness[best] > nearness[c.Of[i]] {
			c.Of[i], moved = best, true
		}
	}
	return moved, nil
}
