// Package scorer is the learned part of the auto method. One small network rates each sentence. Two
// more then forecast, for the best sentences, which of their words and pairs of words a summary written
// by a person would have.
package scorer

import (
	"context"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/pick"
)

// A Scorer holds the three networks. It is safe for concurrent use.
type Scorer struct {
	// Cues numbers the stems that the networks know by name.
	Cues                 map[string]int32
	Sentence, Word, Pair nn.MLP
	// Habits corrects the log-odds of the words and pairs that writers of summaries favour or shun.
	Habits map[Phrase]float32
}

// Each cue has a flag in each of a network's slots, in this order.
var (
	SentenceSlots = []string{"has", "first"}
	WordSlots     = []string{"is"}
	PairSlots     = []string{"left", "right"}
)

// A Reading is a text as one scorer sees it, under one query.
type Reading struct {
	*features.View
	// Outlooks has an entry for each sentence once Rate has run.
	Outlooks []features.Outlook

	scorer *Scorer
	cues   []int32 // by stem, or -1
}

// Read looks up the text's cues.
func (s *Scorer) Read(view *features.View) *Reading {
	stems, _ := view.Sizes()
	r := &Reading{View: view, scorer: s, cues: make([]int32, stems)}
	for stem := range r.cues {
		cue, ok := s.Cues[view.Root(int32(stem))]
		if !ok || view.Text.Foreign {
			cue = -1
		}
		r.cues[stem] = cue
	}
	return r
}

// AppendFlag appends the flag of a stem in a slot, if it is a cue.
func (r *Reading) AppendFlag(flags []int32, slot int, stem int32) []int32 {
	if cue := r.cues[stem]; cue >= 0 {
		return append(flags, int32(slot*len(r.scorer.Cues))+cue)
	}
	return flags
}

// AppendSentenceFlags appends the flags of sentence i.
func (r *Reading) AppendSentenceFlags(flags []int32, i int) []int32 {
	const mostWords = 50 // a longer sentence would raise more flags than any seen in fitting
	stems := r.Stems(i)
	for _, stem := range stems[:min(len(stems), mostWords)] {
		flags = r.AppendFlag(flags, 0, stem)
	}
	return r.AppendFlag(flags, 1, stems[0])
}

// AppendPairFlags appends the flags of a pair.
func (r *Reading) AppendPairFlags(flags []int32, pair int32) []int32 {
	left, right := r.Halves(pair)
	return r.AppendFlag(r.AppendFlag(flags, 0, left), 1, right)
}

// Rate fills Outlooks.
func (r *Reading) Rate(ctx context.Context) error {
	net := r.scorer.Sentence
	r.Outlooks = make([]features.Outlook, len(r.Text.Sentences))
	row, work := make([]float32, len(features.SentenceNames)), net.NewActivations()
	var flags []int32
	for i := range r.Outlooks {
		if i%512 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		r.Row(i, row)
		flags = r.AppendSentenceFlags(flags[:0], i)
		out := net.Forward(row, flags, work)
		r.Outlooks[i] = features.Outlook{Merit: nn.Logistic(out[0]), Words: nn.Logistic(out[1]), Pairs: nn.Logistic(out[2])}
	}
	return nil
}

// Scores returns each sentence's merit, less its flaws.
func (r *Reading) Scores() []float64 {
	const leastShare = 0.1
	scores := make([]float64, len(r.Outlooks))
	for i, o := range r.Outlooks {
		scores[i] = float64(o.Merit * max(1-r.Flaws[i], leastShare))
	}
	return scores
}

// Shortlist returns the open sentences with the highest scores, enough to fill the budget in many ways.
func (r *Reading) Shortlist(scores []float64, budget int, open func(i int) bool) []int {
	const fewest, most, timesBudget = 48, 400, 6
	var list []int
	words := 0
	for _, i := range pick.Ranking(scores) {
		if len(list) == most || len(list) >= fewest && words/timesBudget >= budget {
			break
		}
		if open(i) {
			list = append(list, i)
			words += r.Text.Sentences[i].Length
		}
	}
	return list
}
