package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/topical"
)

// PV is the paper's baseline with the first two terms of eq. 10, over paragraph vectors.
var PV = Focus{Weights: [3]float64{1, 0.15, 0}, AllWords: 0.6, Epochs: 2, fit: fitPV}

func fitPV(ctx context.Context, job *Job, training topical.Training) (lens, error) {
	model, err := trained(ctx, job, "pv", training, topical.FitPV)
	if err != nil {
		return nil, err
	}
	return meaningLens(model.Sentences, model.Embed), nil
}

func pvVectors(ctx context.Context, job *Job) (embed.Matrix, error) {
	model, err := trained(ctx, job, "pv", PV.training(job), topical.FitPV)
	if err != nil {
		return embed.Matrix{}, err
	}
	return model.Sentences, nil
}
