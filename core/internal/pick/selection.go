// Package pick chooses sentences within a budget, without repeats, around those that a reader has
// pinned or struck out.
package pick

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/text"
)

// A Budget limits a summary by words or, if Sentences is set, by sentences.
type Budget struct {
	Words, Sentences int
	// Overshoot adds sentences until Words is reached, rather than stopping short of it.
	Overshoot bool
}

type overshootKey struct{}

// WithOvershoot asks for budgets that overshoot. Only the thesis's protocol of evaluation may, so it
// travels in the context and is no public option.
func WithOvershoot(ctx context.Context) context.Context {
	return context.WithValue(ctx, overshootKey{}, true)
}

// Overshoots reports whether ctx comes from WithOvershoot.
func Overshoots(ctx context.Context) bool { return ctx.Value(overshootKey{}) != nil }

// A Choice is a sentence of a summary.
type Choice struct {
	Sentence int
	Score    float64
	Pinned   bool
	// Early puts the sentence ahead of those without it, as an answer goes before its background.
	Early   bool
	Reasons []string
}

// A Selection is a summary in the making.
type Selection struct {
	Budget Budget
	Chosen []Choice // pins first, then in the order of choosing
	Words  int      // in Chosen

	sentences []text.Sentence
	closed    []bool // by original: chosen or struck out
	spare     Choice // the best sentence that was offered, should none fit
}

// New starts a selection with the pinned sentences. Striking out a sentence strikes out its repeats.
func New(sentences []text.Sentence, budget Budget, pins, excluded []int) *Selection {
	s := &Selection{Budget: budget, sentences: sentences, closed: make([]bool, len(sentences)), spare: Choice{Sentence: -1}}
	for _, i := range pins {
		if s.Open(i) {
			s.Add(i, 0)
			s.Chosen[len(s.Chosen)-1].Pinned = true
		}
	}
	for _, i := range excluded {
		s.closed[sentences[i].Original] = true
	}
	return s
}

// Open reports whether sentence i is neither struck out nor, in any copy, chosen.
func (s *Selection) Open(i int) bool { return !s.closed[s.sentences[i].Original] }

// Fits reports whether sentence i is open and the budget has room for it.
func (s *Selection) Fits(i int) bool {
	return s.Open(i) && !s.Full() && (s.Budget.Sentences > 0 || s.Budget.Overshoot || s.Words+s.sentences[i].Length <= s.Budget.Words)
}

// Full reports whether the budget is spent.
func (s *Selection) Full() bool {
	if s.Budget.Sentences > 0 {
		return len(s.Chosen) >= s.Budget.Sentences
	}
	return s.Words >= s.Budget.Words
}

// Add chooses sentence i, which must be open.
func (s *Selection) Add(i int, score float64) {
	s.Chosen = append(s.Chosen, Choice{Sentence: i, Score: Round(score)})
	s.Words += s.sentences[i].Length
	s.closed[s.sentences[i].Original] = true
}

// Remove takes back sentence i, which must be chosen.
func (s *Selection) Remove(i int) {
	s.Chosen = slices.DeleteFunc(s.Chosen, func(c Choice) bool { return c.Sentence == i })
	s.Words -= s.sentences[i].Length
	s.closed[s.sentences[i].Original] = false
}

// Offer chooses sentence i if it fits. The first open one that does not is kept as the spare.
func (s *Selection) Offer(i int, score float64) bool {
	if s.Fits(i) {
		s.Add(i, score)
		return true
	}
	if s.spare.Sentence < 0 && s.Open(i) {
		s.spare = Choice{Sentence: i, Score: score}
	}
	return false
}

// ByScore offers the sentences from the highest score down. scores[k] belongs to sentence among[k].
func (s *Selection) ByScore(among []int, scores []float64) {
	for c, choice := range s.Chosen {
		if k, found := slices.BinarySearch(among, choice.Sentence); found && choice.Pinned {
			s.Chosen[c].Score = Round(scores[k])
		}
	}
	for _, k := range Ranking(scores) {
		if s.Full() {
			return
		}
		s.Offer(among[k], scores[k])
	}
}

// Finish returns the summary in source order, early sentences first. If nothing fitted it is the spare.
func (s *Selection) Finish() []Choice {
	if len(s.Chosen) == 0 && s.spare.Sentence >= 0 {
		s.Add(s.spare.Sentence, s.spare.Score)
	}
	slices.SortFunc(s.Chosen, func(a, b Choice) int {
		switch {
		case a.Early == b.Early:
			return cmp.Compare(a.Sentence, b.Sentence)
		case a.Early:
			return -1
		}
		return 1
	})
	return s.Chosen
}

// Ranking returns the indexes of scores from the highest down. Ties go to the earlier.
func Ranking(scores []float64) []int {
	// A rounded score fits a float32, so score and index sort as one integer.
	keys := make([]uint64, len(scores))
	for i, score := range scores {
		bits := math.Float32bits(float32(Round(score)))
		if bits>>31 == 0 {
			bits ^= 1<<31 - 1
		}
		keys[i] = uint64(bits)<<32 | uint64(i)
	}
	slices.Sort(keys)
	order := make([]int, len(keys))
	for i, key := range keys {
		order[i] = int(uint32(key))
	}
	return order
}

// Round keeps about six digits of a score, so that noise in the last bits, which differs between
// platforms, does not break ties.
func Round(score float64) float64 {
	const dropped = 52 - 19
	if math.Abs(score) < 1e-12 {
		return 0
	}
	return math.Float64frombits((math.Float64bits(score) + 1<<(dropped-1)) >> dropped << dropped)
}
