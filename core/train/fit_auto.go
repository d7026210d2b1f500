package train

import (
	"context"
	"math/rand/v2"

	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/autofit"
	"github.com/pith/pith/core/internal/weights"
)

func fitAuto(ctx context.Context, sets [][]eval.Case, o FitOptions) (*weights.File, error) {
	const preparing = 0.25 // of the time
	random := rand.New(rand.NewPCG(o.Seed, 0))
	lessons := make([][]autofit.Lesson, len(sets))
	for i, cases := range sets {
		var err error
		if lessons[i], err = autofit.Lessons(ctx, cases, o.Model, random); err != nil {
			return nil, err
		}
		o.Progress(preparing * float64(i+1) / float64(len(sets)))
	}
	progress := func(done float64) { o.Progress(preparing + (1-preparing)*done) }
	scorer, err := autofit.Fit(ctx, lessons, autofit.Options{Random: random, Progress: progress})
	if err != nil {
		return nil, err
	}
	return scorer.File(), nil
}
