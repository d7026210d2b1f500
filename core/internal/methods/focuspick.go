package methods

import (
	"cmp"
	"slices"

	"github.com/pith/pith/core/internal/pick"
)

const (
	// wholeShare of a sentence's score for a part comes from the whole question, which says what the
	// part is a part of.
	wholeShare = 0.3
	// The parts take turns until this share of the budget is spent, and the whole question fills the rest.
	partsShare = 0.5
	// A part's first sentence may be this many times its even share of the words left.
	partSlack = 1.3
	// A near repeat has a tf-idf cosine above this with one of the first mostCompared that were chosen.
	nearRepeat   = 0.7
	mostCompared = 50
	// A scrap has at most this many words, in a text whose sentences have over twice as many.
	longestScrap = 4
	// Once this share of the words is spent, no sentence is taken just because it is short enough.
	nearlyFull = 0.9
)

// Choose fills job.Pick, so that every part of the question has a sentence if the budget allows.
func (f Focus) Choose(job *Job, q *Question) {
	scores, p := f.score(q.whole), job.Pick
	for k, pinned := range p.Chosen {
		p.Chosen[k].Score = pick.Round(scores[pinned.Sentence])
	}
	queues := make([][]int, len(q.parts))
	for k, part := range q.parts {
		queues[k] = pick.Ranking(blend(f.score(part), scores, 1-wholeShare))
	}
	job.coverParts(queues, scores)

	enough := func() bool {
		return p.Full() || spent(p) >= nearlyFull && p.Budget.Sentences == 0 && !p.Budget.Overshoot && p.Budget.Words < job.Text.Length
	}
	var weak []int
	for _, i := range inTurns(pick.Ranking(scores), q.whole.clusters) {
		switch {
		case p.Full() || scores[i] < 0 && enough():
			return
		case p.Fits(i) && job.weak(i):
			weak = append(weak, i)
		default:
			p.Offer(i, scores[i])
		}
	}
	for _, i := range weak {
		if !enough() {
			p.Offer(i, scores[i])
		}
	}
}

// coverParts lets each queue in turn give its best sentence.
func (j *Job) coverParts(queues [][]int, scores []float64) {
	const mostRounds, mostTried = 20, 30
	p := j.Pick
	for round := 0; round == 0 || round < mostRounds && spent(p) < partsShare; round++ {
		for k, queue := range queues {
			longest := j.Text.Length
			if round == 0 && p.Budget.Sentences == 0 {
				longest = int(partSlack * float64(p.Budget.Words-p.Words) / float64(len(queues)-k))
			}
			best := queue[:min(len(queue), round+mostTried)]
			usable := func(i int) bool { return p.Fits(i) && !j.weak(i) }
			at := slices.IndexFunc(best, usable)
			if at < 0 {
				continue
			}
			// A shorter sentence leaves room for the other parts, but must be nearly as good.
			const asGood = 3
			near := best[at:min(at+asGood, len(best))]
			at += max(0, slices.IndexFunc(near, func(i int) bool { return usable(i) && j.Text.Sentences[i].Length <= longest }))
			p.Add(best[at], scores[best[at]])
		}
	}
}

// spent returns the share of the budget that is used.
func spent(p *pick.Selection) float64 {
	if p.Budget.Sentences > 0 {
		return float64(len(p.Chosen)) / float64(p.Budget.Sentences)
	}
	return float64(p.Words) / float64(p.Budget.Words)
}

// weak reports whether sentence i should wait at the back of the queue: it is a scrap, or nearly repeats
// a chosen one. The best answer is never a scrap, however short.
func (j *Job) weak(i int) bool {
	if len(j.Pick.Chosen) > 0 && j.Text.Sentences[i].Length <= longestScrap && j.Text.Length > 2*longestScrap*len(j.Text.Sentences) {
		return true
	}
	bags, chosen := j.Space.Bags(), j.Pick.Chosen
	return slices.ContainsFunc(chosen[:min(len(chosen), mostCompared)], func(c pick.Choice) bool {
		return bags[i].Cosine(bags[c.Sentence]) > nearRepeat
	})
}

// inTurns reorders a ranking: every cluster's best sentence, then every cluster's second, and so on.
func inTurns(ranking, clusters []int) []int {
	if clusters == nil {
		return ranking
	}
	turns, taken := make([]int, len(ranking)), make([]int, slices.Max(clusters)+1)
	for _, i := range ranking {
		turns[i] = taken[clusters[i]]
		taken[clusters[i]]++
	}
	slices.SortStableFunc(ranking, func(a, b int) int { return cmp.Compare(turns[a], turns[b]) })
	return ranking
}
