package methods

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pith/pith/core/internal/topical"
)

// TSE returns the text's topical sentence embedding, which is trained once for each number of topics.
func (j *Job) TSE(ctx context.Context) (*topical.TSE, error) {
	training := topical.TSETraining
	training.Topics, training.Progress = cmp.Or(j.Topics, topical.DefaultTopics(len(j.Text.Sentences))), j.Progress
	model, err := Keep(j.Input, "tse", training.Topics, func() (*topical.TSE, error) {
		return topical.FitTSE(ctx, j.Space, training)
	})
	if err != nil {
		return nil, err
	}
	if found := len(model.Topics[0]); found < training.Topics {
		j.Notice(fmt.Sprintf("The text has too few different sentences for %d topics, so it was given %d.", training.Topics, found))
	}
	return model, nil
}
