package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/topical"
)

// TWE is the paper's baseline with the first two terms of eq. 10, over topical word embeddings.
var TWE = Focus{Weights: [3]float64{1, 0.6, 0}, AllWords: 0.3, TopicScale: 1, Epochs: 1, fit: fitTWE}

func fitTWE(ctx context.Context, job *Job, training topical.Training) (lens, error) {
	model, err := trained(ctx, job, "twe", training, topical.FitTWE)
	if err != nil {
		return nil, err
	}
	return meaningLens(model.Sentences, model.Embed), nil
}

func tweVectors(ctx context.Context, job *Job) (embed.Matrix, error) {
	model, err := trained(ctx, job, "twe", TWE.training(job), topical.FitTWE)
	if err != nil {
		return embed.Matrix{}, err
	}
	return model.Sentences, nil
}
