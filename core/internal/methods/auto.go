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
	putAnswersFirst(job.Pick.Chosen, reading)
	return explain(ctx, job, reading, scores)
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
func explain(ctx context.Context, job *Job, reading *scorer.Reading, scores []float64) error {
	explainer := reading.Explainer()
	chosen := make(map[int]bool, len(job.Pick.Chosen))
	for _, c := range job.Pick.Chosen {
		chosen[c.Sentence] = true
	}
	for k := range job.Pick.Chosen {
		if k%64 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		c := &job.Pick.Chosen[k]
		c.Score = pick.Round(scores[c.Sentence])
		if c.Pinned {
			continue
		}
		if c.Reasons = explainer.Reasons(c.Sentence); chosen[c.Sentence+1] && reading.Leans[c.Sentence+1] {
			c.Reasons = append(c.Reasons, "leads into the next sentence")
		}
		if len(c.Reasons) == 0 {
			c.Reasons = []string{"adds words that a summary is likely to have"}
		}
	}
	return nil
}

// putAnswersFirst moves the sentences that answer a pointed question ahead of the background, if the
// summary would otherwise open with background. Sentences that lean on each other move together.
func putAnswersFirst(chosen []pick.Choice, reading *scorer.Reading) {
	const leastCoverage, leastRelevance = 0.5, 0.7
	if reading.Relevance == nil {
		return
	}
	slices.SortFunc(chosen, func(a, b pick.Choice) int { return cmp.Compare(a.Sentence, b.Sentence) })
	for from := 0; from < len(chosen); {
		to, answers := from, false
		for ; to < len(chosen) && (to == from || chosen[to].Sentence == chosen[to-1].Sentence+1 && reading.Leans[chosen[to].Sentence]); to++ {
			i := chosen[to].Sentence
			answers = answers || reading.Coverage[i] >= leastCoverage && reading.Relevance[i] >= leastRelevance
		}
		if answers && from == 0 {
			return
		}
		for ; from < to; from++ {
			chosen[from].Early = answers
		}
	}
}
