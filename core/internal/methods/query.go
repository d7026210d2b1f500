package methods

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/pick"
)

const (
	wordShare  = 0.6  // of relevance that comes from shared words; meaning gives the rest
	queryShare = 0.7  // of a biased score that comes from relevance
	leastBias  = 0.05 // keeps an order among sentences that have nothing to do with the query
)

// Relevance returns how well each sentence answers the query, from 0 to 1, or nil if there is none.
func (j *Job) Relevance(ctx context.Context) ([]float64, error) {
	if len(j.Query) == 0 || j.relevance != nil {
		return j.relevance, nil
	}
	vectors, err := j.Space.Sentences(ctx, embed.SIF)
	if err != nil {
		return nil, err
	}
	query := j.Space.Phrase(embed.SIF, j.Query)
	words, meaning := make([]float64, vectors.Rows()), make([]float64, vectors.Rows())
	for i, score := range j.Space.BM25(j.Query) {
		words[i], meaning[i] = float64(score), float64(kernel.Dot(query, vectors.Row(i)))
	}
	j.relevance = blend(rescale(words), rescale(meaning), wordShare)
	return j.relevance, nil
}

// Rank fills the budget by score, with the shared query bias. scores[k] belongs to sentence among[k].
func (j *Job) Rank(ctx context.Context, among []int, scores []float64) error {
	scores, err := j.biased(ctx, among, scores)
	if err == nil {
		j.Pick.ByScore(among, scores)
	}
	return err
}

func (j *Job) biased(ctx context.Context, among []int, scores []float64) ([]float64, error) {
	relevance, err := j.Relevance(ctx)
	if relevance == nil {
		return scores, err
	}
	return blend(subset(relevance, among), rescale(scores), queryShare), nil
}

// Greedy fills the budget by greedy search over the sentences among, with the shared query bias.
func (j *Job) Greedy(ctx context.Context, among []int, objective pick.Objective, rules pick.Rules) error {
	relevance, err := j.Relevance(ctx)
	if err != nil {
		return err
	}
	if relevance != nil {
		objective = biasedObjective{objective, subset(relevance, among)}
	}
	return j.Pick.Greedy(ctx, among, objective, rules)
}

// A biasedObjective shrinks the gains, and swells the losses, of sentences far from the query.
type biasedObjective struct {
	pick.Objective
	relevance []float64
}

func (o biasedObjective) Gain(k int) float64 {
	gain, bias := o.Objective.Gain(k), leastBias+float64(o.relevance[k]*o.relevance[k])
	if gain < 0 {
		return gain / bias
	}
	return gain * bias
}

// rescale returns the scores moved to run from 0 to 1, or zeros if they are all alike.
func rescale(scores []float64) []float64 {
	out := make([]float64, len(scores))
	if len(scores) == 0 {
		return out
	}
	if low, high := slices.Min(scores), slices.Max(scores); pick.Round(low) != pick.Round(high) {
		for i, score := range scores {
			out[i] = (score - low) / (high - low)
		}
	}
	return out
}

// blend overwrites a with its mix with b.
func blend(a, b []float64, shareOfA float64) []float64 {
	for i := range a {
		a[i] = float64(shareOfA*a[i]) + float64((1-shareOfA)*b[i])
	}
	return a
}

func subset[T any](values []T, among []int) []T {
	out := make([]T, len(among))
	for k, i := range among {
		out[k] = values[i]
	}
	return out
}
