package embed

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
)

// Unrelated is the distance between sentences that were not compared.
const Unrelated = math.MaxFloat32

const (
	moversNeighbours = 10
	moversPrefetch   = 24
)

// MoversDistances returns the word mover's distance (Kusner et al. 2015) between the sentences' content
// words, as unit vectors. Each sentence has its exact distance to its 10 nearest, and to those that it is
// among the nearest of. Other pairs are Unrelated.
//
// The search is their prefetch and prune: it looks at the 24 sentences with the nearest centroids, and
// solves the transport problem only where the relaxed bound leaves one a chance.
func (s *Space) MoversDistances(ctx context.Context, among []int) (Matrix, error) {
	n := len(among)
	piles, vectors := make([]pile, n), map[int32][]float32{}
	for k, i := range among {
		piles[k] = s.pile(i, vectors)
	}
	candidates, err := prefetch(ctx, piles)
	if err != nil {
		return Matrix{}, err
	}
	distances := Matrix{n, slices.Repeat([]float32{Unrelated}, n*n)}
	var t transport
	for k := range piles {
		var nearest []neighbour
		for _, other := range candidates[k] {
			if err := ctx.Err(); err != nil {
				return Matrix{}, err
			}
			limit := float32(Unrelated)
			if len(nearest) == moversNeighbours {
				limit = nearest[moversNeighbours-1].distance
			}
			if other.distance = distances.Row(k)[other.k]; other.distance == Unrelated {
				other.distance = t.move(&piles[k], &piles[other.k], limit)
			}
			nearest = keepNearest(nearest, other, moversNeighbours)
		}
		for _, other := range nearest {
			distances.Row(k)[other.k], distances.Row(other.k)[k] = other.distance, other.distance
		}
		distances.Row(k)[k] = 0
	}
	return distances, nil
}

// A pile is the distinct content words of a sentence.
type pile struct {
	vectors  [][]float32
	counts   []int
	total    int
	centroid []float32
	squares  float32 // of the centroid
}

func (s *Space) pile(sentence int, vectors map[int32][]float32) pile {
	p := pile{centroid: make([]float32, s.Model.Dims())}
	tokens := slices.Sorted(slices.Values(s.Text.Sentences[sentence].Tokens))
	for at, id := range tokens {
		if s.Text.Words[id].Stop {
			continue
		}
		if vectors[id] == nil {
			vectors[id] = s.UnitWord(id)
		}
		if at == 0 || tokens[at-1] != id {
			p.vectors, p.counts = append(p.vectors, vectors[id]), append(p.counts, 0)
		}
		p.counts[len(p.counts)-1]++
		p.total++
		kernel.Axpy(1, vectors[id], p.centroid)
	}
	kernel.Scale(1/float32(max(p.total, 1)), p.centroid)
	p.squares = kernel.Dot(p.centroid, p.centroid)
	return p
}

type neighbour struct {
	k        int
	distance float32
}

// prefetch returns, for each pile, those whose centroids are nearest to its own, nearest first.
func prefetch(ctx context.Context, piles []pile) ([][]neighbour, error) {
	nearest := make([][]neighbour, len(piles))
	for k := range piles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for l := range k {
			if a, b := &piles[k], &piles[l]; a.total > 0 && b.total > 0 {
				dot := kernel.Dot(a.centroid, b.centroid)
				squares := (a.squares - dot) + (b.squares - dot)
				nearest[k] = keepNearest(nearest[k], neighbour{l, squares}, moversPrefetch)
				nearest[l] = keepNearest(nearest[l], neighbour{k, squares}, moversPrefetch)
			}
		}
	}
	return nearest, nil
}

// keepNearest puts next into a list that is in order of distance and at most size long.
func keepNearest(list []neighbour, next neighbour, size int) []neighbour {
	if len(list) == size && next.distance >= list[size-1].distance {
		return list
	}
	at, _ := slices.BinarySearchFunc(list, next, func(a, b neighbour) int { return cmp.Compare(a.distance, b.distance) })
	list = slices.Insert(list, at, next)
	return list[:min(len(list), size)]
}

// move returns the distance between two piles, or Unrelated if a bound shows it to be beyond limit.
func (t *transport) move(from, to *pile, limit float32) float32 {
	// Masses are whole numbers, with the same total on both sides.
	t.supply, t.demand, t.costs = t.supply[:0], t.demand[:0], t.costs[:0]
	for _, count := range to.counts {
		t.demand = append(t.demand, count*from.total)
	}
	for i, a := range from.vectors {
		t.supply = append(t.supply, from.counts[i]*to.total)
		for _, b := range to.vectors {
			t.costs = append(t.costs, float64(Distance(a, b)))
		}
	}
	mass := float64(from.total * to.total)
	return float32(min(t.solve(float64(limit)*mass)/mass, Unrelated))
}
