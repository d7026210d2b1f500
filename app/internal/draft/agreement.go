package draft

import "github.com/pith/pith/app/wire"

// An Agreement counts how many summaries of one text hold each sentence.
type Agreement struct {
	Summaries int
	// Sentences count by their words, since two methods may pick different copies of one.
	votes map[string]int
}

// Add counts a summary.
func (a *Agreement) Add(summary []wire.Sentence) {
	if a.votes == nil {
		a.votes = map[string]int{}
	}
	a.Summaries++
	for _, s := range summary {
		a.votes[s.Text]++
	}
}

// Votes returns the number of summaries that hold a sentence.
func (a *Agreement) Votes(s wire.Sentence) int { return a.votes[s.Text] }

// Shared returns how many of a summary's sentences another summary holds too.
func (a *Agreement) Shared(summary []wire.Sentence) (n int) {
	for _, s := range summary {
		if a.Votes(s) > 1 {
			n++
		}
	}
	return n
}
