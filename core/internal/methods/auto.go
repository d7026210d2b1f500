package methods

import (
	"cmp"
	"context"
	"slices"

	"github.com/pith/pith/core/internal/cover"
	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/scorer"
)

// auto is Pith's own method. A learned scorer rates every sentence, and forecasts which words and pairs
// of words of the best ones a person's summary would have. A search then covers as many of those as the
// budget allows, shunning sentences that would read badly.
func auto(ctx context.Context, job *Job) error {
	reading, err := autoReading(ctx, job)
	if err != nil {
		return err
	}
	scores := reading.Scores()
	budget := job.Pick.Budget
	words := budget.Words
	if budget.Sentences > 0 {
		const wordsPerSentence = 22
		words = min(budget.Sentences, len(scores)) * wordsPerSentence
	}
	if words < job.Text.Length || budget.Sentences > 0 {
		list := reading.Shortlist(scores, words, job.Pick.Fits)
		found, err := cover.Search(ctx, reading, job.Pick, list, words)
		if err != nil {
			return err
		}
		for _, i := range found {
			job.Pick.Offer(i, scores[i])
		}
	}
	// The search is for the few best sentences. A summary of a large part of the text is made up by score.
	const longestSearched = 400
	if len(job.Pick.Chosen) == 0 || budget.Sentences > 0 || budget.Overshoot || words > longestSearched || words >= job.Text.Length {
		job.Pick.ByScore(job.All(), scores)
	}
	slices.SortFunc(job.Pick.Chosen, func(a, b pick.Choice) int { return cmp.Compare(a.Sentence, b.Sentence) })
	needs, err := introductions(ctx, job.Pick.Chosen, reading)
	if err != nil {
		return err
	}
	putAnswersFirst(job.Pick.Chosen, reading, needs)
	return explain(ctx, job, reading, scores, needs)
}

// autoReading rates the sentences. A new length or pin reuses all of that, and a new query the sheet.
func autoReading(ctx context.Context, job *Job) (*scorer.Reading, error) {
	type key struct {
		scorer *scorer.Scorer
		query  string
	}
	s := job.Ranker.(*scorer.Scorer)
	return Keep(job.Input, "reading", key{s, job.QueryText}, func() (*scorer.Reading, error) {
		sheet, err := Keep(job.Input, "sheet", nil, func() (*features.Sheet, error) { return features.NewSheet(ctx, job.Space) })
		if err != nil {
			return nil, err
		}
		view, err := features.NewView(ctx, sheet, job.Query)
		if err != nil {
			return nil, err
		}
		reading := s.Read(view)
		return reading, reading.Rate(ctx)
	})
}

// explain gives each chosen sentence its score and its reasons.
func explain(ctx context.Context, job *Job, reading *scorer.Reading, scores []float64, needs [][]int) error {
	explainer := reading.Explainer()
	for k := range job.Pick.Chosen {
		if k%64 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		c := &job.Pick.Chosen[k]
		c.Score = pick.Round(scores[c.Sentence])
		if c.Pinned {
			continue
		}
		if c.Reasons = explainer.Reasons(c.Sentence); k+1 < len(needs) && slices.Contains(needs[k+1], k) {
			c.Reasons = append(c.Reasons, "leads into the next sentence")
		}
		if len(c.Reasons) == 0 {
			c.Reasons = []string{"adds words that a summary is likely to have"}
		}
	}
	return nil
}

// putAnswersFirst moves the sentences that answer a pointed question ahead of the background, if the
// summary would otherwise open with background. Sentences that are tied to each other keep their order.
func putAnswersFirst(chosen []pick.Choice, reading *scorer.Reading, needs [][]int) {
	const leastCoverage, leastRelevance = 0.5, 0.7
	if reading.Relevance == nil || len(chosen) == 0 {
		return
	}
	early := make([]bool, len(chosen))
	for k, c := range slices.Backward(chosen) {
		early[k] = early[k] || reading.Coverage[c.Sentence] >= leastCoverage && reading.Relevance[c.Sentence] >= leastRelevance
		for _, j := range needs[k] {
			early[j] = early[j] || early[k]
		}
	}
	if early[0] {
		return
	}
	for k := range chosen {
		// A sentence that hangs on the one before it would hang on another, were it left behind.
		chosen[k].Early = early[k] || k > 0 && chosen[k-1].Early && slices.Contains(needs[k], k-1)
	}
}

// introductions returns, for each chosen sentence, the places of those before it that it needs.
func introductions(ctx context.Context, chosen []pick.Choice, reading *scorer.Reading) ([][]int, error) {
	const farthest = 50 // sentences of the summary; keeps a long one linear
	needs := make([][]int, len(chosen))
	for k, c := range chosen {
		if k%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, tie := range reading.Ties(c.Sentence) {
			from := max(k-farthest, 0)
			if j := slices.IndexFunc(chosen[from:k], func(c pick.Choice) bool { return reading.Holds(tie, c.Sentence) }); j >= 0 {
				needs[k] = append(needs[k], from+j)
			}
		}
	}
	return needs, nil
}
