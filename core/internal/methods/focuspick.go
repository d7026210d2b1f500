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
	// A sentence with a tf-idf cosine above nearRepeat to one of the first mostCompared that were chosen
	// goes to the back of the queue.
	nearRepeat   = 0.7
	mostCompared = 50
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

	var repeats []int
	for _, i := range inTurns(pick.Ranking(scores), q.whole.clusters) {
		switch {
		case p.Full():
			return
		case scores[i] < 0 && spent(p) >= nearlyFull && p.Budget.Sentences == 0 && !p.Budget.Overshoot && p.Budget.Words < job.Text.Length:
			return
		case p.Fits(i) && job.nearlyRepeats(i):
			repeats = append(repeats, i)
		default:
			p.Offer(i, scores[i])
		}
	}
	for _, i := range repeats {
		p.Offer(i, scores[i])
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
			usable := func(i int) bool { return p.Fits(i) && !j.nearlyRepeats(i) }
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

func (j *Job) nearlyRepeats(i int) bool {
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
