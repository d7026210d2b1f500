package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
)

// LDA is the paper's baseline that favours words of the query's topics, which the paper does not spell
// out. Here it is the first and third terms of eq. 10, over the topic proportions that latent Dirichlet
// allocation infers from a sentence's words.
var LDA = Focus{Weights: [3]float64{1, 0, 0.3}, AllWords: 0.6, TopicScale: 1, fit: fitLDA}

func fitLDA(ctx context.Context, job *Job, training topical.Training) (lens, error) {
	return trained(ctx, job, "lda method", training, newLDALens)
}

func newLDALens(ctx context.Context, space *embed.Space, training topical.Training) (lens, error) {
	vocabulary := topical.NewVocabulary(space.Text)
	model, err := vocabulary.FitLDA(ctx, training.Topics)
	if err != nil {
		return nil, err
	}
	proportions := make([][]float32, len(vocabulary.Texts))
	for i, terms := range vocabulary.Texts {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		proportions[i] = model.Infer(terms)
	}
	rows := unitRows(proportions)
	infer := func(query []text.Word) []float32 { return model.Infer(vocabulary.Terms(query)) }
	return func(query []text.Word) (Terms, error) {
		return Terms{topic: cosineTerm(rows, queryVector(rows, query, infer))}, nil
	}, nil
}
