package methods

import (
	"context"
	"fmt"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
)

// TSE is the paper's own method: all three terms of eq. 10, over a topical sentence embedding.
var TSE = Focus{Weights: [3]float64{1, 0.6, 0.25}, AllWords: 0.6, TopicScale: 1, Epochs: 60, fit: fitTSE}

func fitTSE(ctx context.Context, job *Job, training topical.Training) (lens, error) {
	model, err := trainedTSE(ctx, job, training)
	if err != nil {
		return nil, err
	}
	topicRows, _ := Keep(job.Input, "tse topics", model, func() (embed.Matrix, error) { return unitRows(model.Topics), nil })
	return func(query []text.Word) (Terms, error) {
		v := queryVector(model.Sentences, query, model.Embed)
		topic, err := model.TopicsOf(ctx, model.Settle(v))
		if err != nil {
			return Terms{}, err
		}
		return Terms{meaning: cosineTerm(model.Sentences, v), topic: cosineTerm(topicRows, topic)}, nil
	}, nil
}

// TSE returns the model that the tse method, the tse embedding and the map of topics share.
func (j *Job) TSE(ctx context.Context) (*topical.TSE, error) {
	return trainedTSE(ctx, j, TSE.training(j))
}

func trainedTSE(ctx context.Context, job *Job, training topical.Training) (*topical.TSE, error) {
	return trained(ctx, job, "tse", training, topical.FitTSE)
}

func tseVectors(ctx context.Context, job *Job) (embed.Matrix, error) {
	model, err := job.TSE(ctx)
	if err != nil {
		return embed.Matrix{}, err
	}
	return model.Sentences, nil
}

// Different returns the number of sentences that repeat no earlier one.
func (j *Job) Different() (n int) {
	for i := range j.Text.Sentences {
		if j.Text.Sentences[i].Original == i {
			n++
		}
	}
	return n
}

// fewestToTrain is the number of different sentences below which a text has next to nothing to teach.
const fewestToTrain = 10

// trained returns the model that the input keeps in the slot, and fits it if there is none for this training.
func trained[T any](ctx context.Context, job *Job, slot string, training topical.Training,
	fit func(context.Context, *embed.Space, topical.Training) (T, error),
) (T, error) {
	different := job.Different()
	switch {
	case different < job.Topics:
		job.Notice(fmt.Sprintf("The text has too few different sentences for %d topics.", job.Topics))
	case different < fewestToTrain:
		job.Notice("The text has too few different sentences to learn much from.")
	}
	training.Topics = min(training.Topics, different)
	return Keep(job.Input, slot, [2]int{training.Topics, training.Epochs}, func() (T, error) {
		training.Report(0)
		model, err := fit(ctx, job.Space, training)
		if err == nil {
			training.Report(1)
		}
		return model, err
	})
}
