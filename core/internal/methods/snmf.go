package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
	"github.com/pith/pith/core/internal/topics"
)

// SNMF is the paper's baseline after Wang et al. (2008): symmetric non-negative matrix factorization
// clusters the sentences, and the clusters take turns to give their best one. A sentence scores by the
// first term of eq. 10 and, as its third, by its mean similarity to the rest of its cluster.
// Similarity is the tf-idf cosine, where Wang et al. compare semantic roles.
var SNMF = Focus{Weights: [3]float64{1, 0, 0.3}, AllWords: 0.15, TopicScale: 1, fit: fitSNMF}

func fitSNMF(ctx context.Context, job *Job, training topical.Training) (lens, error) {
	terms, err := trained(ctx, job, "snmf", training, snmfTerms)
	return func([]text.Word) (Terms, error) { return terms, nil }, err
}

func snmfTerms(ctx context.Context, space *embed.Space, training topical.Training) (Terms, error) {
	points := newBagPoints(space.Bags())
	memberships, err := topics.SNMF(ctx, points, training.Topics, 1)
	if err != nil {
		return Terms{}, err
	}
	clusters, members := make([]int, points.Len()), make([][]int, training.Topics)
	for i, row := range memberships {
		clusters[i] = topics.Largest(row)
		members[clusters[i]] = append(members[clusters[i]], i)
	}
	similarity, sum := make([]float64, points.Len()), make([]float32, points.Dims())
	for _, cluster := range members {
		clear(sum)
		for _, i := range cluster {
			points.AddTo(i, 1, sum)
		}
		for _, i := range cluster {
			// The 1 is the sentence's similarity to itself.
			similarity[i] = float64(max(0, points.Dot(i, sum)-1)) / float64(max(1, len(cluster)-1))
		}
	}
	return Terms{topic: standardize(similarity), clusters: clusters}, nil
}
