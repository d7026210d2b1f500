package train

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/methods"
)

// A pool holds what a network learns from, set by set.
type pool[T any] struct {
	sets [][]T
	size int
}

// readingShare is about how much of a network's fitting goes on reading the cases.
const readingShare = 0.15

// newPool gathers the examples that each case gives.
func newPool[T any](ctx context.Context, sets [][]eval.Case, o FitOptions, examples func(eval.Case, *embed.Space) ([]T, error)) (*pool[T], error) {
	p := &pool[T]{}
	for s, cases := range sets {
		var set []T
		for i, c := range cases {
			prepared, err := core.Prepare(ctx, c.Documents, o.Model)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", sourceOf(c), err)
			}
			more, err := examples(c, methods.InputOf(prepared).Space)
			if err != nil {
				return nil, err
			}
			set = append(set, more...)
			o.Progress(readingShare * (float64(s) + float64(i)/float64(len(cases))) / float64(len(sets)))
		}
		if len(set) > 0 {
			p.sets, p.size = append(p.sets, set), p.size+len(set)
		}
	}
	if p.size < fewestCases {
		return nil, errors.New("too little to learn from: the cases need several sentences each, in words that the model knows")
	}
	return p, nil
}

// draw returns a random example. A set's chance goes by the root of its size, so the largest does not rule.
func (p *pool[T]) draw(random *rand.Rand) T {
	var chosen []T
	total := 0.0
	for _, set := range p.sets {
		weight := math.Sqrt(float64(len(set)))
		if total += weight; random.Float64()*total < weight {
			chosen = set
		}
	}
	return chosen[random.IntN(len(chosen))]
}

// afterReading reports the progress of the training that follows newPool.
func afterReading(o FitOptions) func(done float64) {
	return func(done float64) { o.Progress(readingShare + (1-readingShare)*done) }
}
