package methods

import (
	"context"
	"fmt"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
)

// longestShortlist is the most sentences that a method compares pair by pair.
const longestShortlist = 2000

// Shortlist returns the sentences that a quadratic method works on, in rising order. That is all of
// them or, in a long text, the pins, the closest to the query and the most central of each stretch.
func (j *Job) Shortlist(ctx context.Context) ([]int, error) {
	n := len(j.Text.Sentences)
	if n <= longestShortlist {
		return j.All(), nil
	}
	if j.shortlist != nil {
		return j.shortlist, nil
	}
	relevance, err := j.Relevance(ctx)
	if err != nil {
		return nil, err
	}
	var list []int
	if relevance != nil {
		list = pick.Ranking(relevance)[:longestShortlist/4]
	}
	scores, stretches := centrality(j.Space), longestShortlist-len(list)
	for k := range stretches {
		from := k * n / stretches
		list = append(list, from+pick.Ranking(scores[from : (k+1)*n/stretches])[0])
	}
	for _, c := range j.Pick.Chosen {
		list = append(list, c.Sentence)
	}
	slices.Sort(list)
	j.shortlist = slices.Compact(list)
	j.Notice(fmt.Sprintf("The text is long, so this method compared a shortlist of about %d of its %d sentences, drawn from all of it.", longestShortlist, n))
	return j.shortlist, nil
}

// onShortlist returns the shortlist and what build makes of it. That is kept as Keep does, for as long
// as the shortlist stays the same.
func onShortlist[T any](ctx context.Context, j *Job, slot string, key any, build func(among []int) (T, error)) ([]int, T, error) {
	among, err := j.Shortlist(ctx)
	if err != nil {
		var none T
		return nil, none, err
	}
	value, err := Keep(j.Input, slot, [2]any{key, fmt.Sprint(j.shortlist)}, func() (T, error) { return build(among) })
	return among, value, err
}

// centrality returns each sentence's summed tf-idf cosine with all of them, in linear time.
func centrality(space *embed.Space) []float64 {
	bags := space.Bags()
	sums := make([]float64, len(space.Text.Spread))
	for _, bag := range bags {
		for _, term := range bag {
			sums[term.Stem] += float64(term.Weight)
		}
	}
	scores := make([]float64, len(bags))
	for i, bag := range bags {
		for _, term := range bag {
			scores[i] += float64(float64(term.Weight) * sums[term.Stem])
		}
	}
	return scores
}
