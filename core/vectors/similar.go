package vectors

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/kernel"
)

// A Neighbour is a word, and the cosine of its vector with another.
type Neighbour struct {
	Word   string  `json:"word"`
	Cosine float64 `json:"cosine"`
}

// Similar returns the n other words nearest to a word in any letter case, the
// nearest first. It reports false if the model lacks the word.
func (m *Model) Similar(word string, n int) ([]Neighbour, bool) {
	word = strings.ToLower(strings.TrimSpace(word))
	i, ok := m.Lookup(word)
	if !ok {
		return nil, false
	}
	n = min(max(n, 0), m.Len())
	query := make([]float32, m.Dims())
	m.Vector(i, query)
	nearest, _ := m.Nearest(context.Background(), [][]float32{query}, n+1) // fails only if cancelled
	others := slices.DeleteFunc(nearest[0], func(x Neighbour) bool { return x.Word == word })
	return others[:min(n, len(others))], true
}

// Nearest returns the n words nearest to each query by cosine, the nearest
// first and the more frequent of equals. It unpacks the model once for all of
// the queries, which must have Dims components.
func (m *Model) Nearest(ctx context.Context, queries [][]float32, n int) ([][]Neighbour, error) {
	units, best := make([][]float32, len(queries)), make([][]Neighbour, len(queries))
	for q, query := range queries {
		units[q] = unit(query)
	}
	vector := make([]float32, m.Dims())
	for i := 0; i < m.Len() && n > 0; i++ {
		if i%128 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		m.Vector(i, vector)
		length := max(math.Sqrt(float64(kernel.Dot(vector, vector))), math.SmallestNonzeroFloat32)
		for q, list := range best {
			cosine, at := float64(kernel.Dot(vector, units[q]))/length, len(list)
			for at > 0 && list[at-1].Cosine < cosine {
				at--
			}
			if at < n {
				best[q] = slices.Insert(list[:min(len(list), n-1)], at, Neighbour{m.Word(i), cosine})
			}
		}
	}
	return best, nil
}
