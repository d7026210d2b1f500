package methods

import (
	"context"

	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
)

// TFIDF is the paper's baseline with the first term of eq. 10 alone.
var TFIDF = Focus{Weights: [3]float64{1, 0, 0}, AllWords: 0.15, fit: fitNothing}

func fitNothing(context.Context, *Job, topical.Training) (lens, error) {
	return func([]text.Word) (Terms, error) { return Terms{}, nil }, nil
}
