package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
)

// Word2Vec is the paper's baseline with the first two terms of eq. 10, over the mean of a sentence's
// word vectors. As in the paper they were trained beforehand on other text: they are the model's.
var Word2Vec = Focus{Weights: [3]float64{1, 0.15, 0}, AllWords: 0.6, fit: fitMeans}

func fitMeans(ctx context.Context, job *Job, _ topical.Training) (lens, error) {
	sentences, err := job.Space.Sentences(ctx, embed.Mean)
	return meaningLens(sentences, func(query []text.Word) []float32 { return job.Space.Phrase(embed.Mean, query) }), err
}
