package autofit

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/scorer"
)

// A surprise sums how far the references' use of one word or pair departs from the forecasts.
type surprise struct {
	excess, variance float32
	texts            int
	last             *features.Sheet
}

type surprises map[scorer.Phrase]*surprise

// add compares the chances forecast for a lesson's words or pairs with its references.
func (all surprises) add(l *Lesson, ids []int32, forecast []scorer.Chances, phrase func(int32) scorer.Phrase, counts func(reference) map[int32]int) {
	for k, id := range ids {
		s := all[phrase(id)]
		if s == nil {
			s = &surprise{}
			all[phrase(id)] = s
		}
		if s.last != l.view.Sheet {
			s.last, s.texts = l.view.Sheet, s.texts+1
		}
		chance := forecast[k][0]
		for _, r := range l.references {
			s.excess += (float32(min(counts(r)[id], 1)) - chance) / float32(len(l.references))
		}
		s.variance += chance * (1 - chance)
	}
}

// keep adds to habits the most telling corrections of the log-odds: one Newton step each, shrunk towards none.
func (all surprises) keep(habits map[scorer.Phrase]float32, most int) {
	const fewestTexts = 8 // or it is the subject of a story, not a habit of writers
	const shrink, farthest = 3, 2
	maps.DeleteFunc(all, func(_ scorer.Phrase, s *surprise) bool { return s.texts < fewestTexts })
	step := func(p scorer.Phrase) float32 { return all[p].excess / (all[p].variance + shrink) }
	phrases := slices.SortedFunc(maps.Keys(all), func(a, b scorer.Phrase) int {
		return cmp.Or(cmp.Compare(step(b)*all[b].excess, step(a)*all[a].excess), a.Compare(b))
	})
	for _, p := range phrases[:min(len(phrases), most)] {
		habits[p] = min(max(step(p), -farthest), farthest)
	}
}

// The habits that fit in the weights file beside the networks.
const mostWordHabits, mostPairHabits = 1500, 4000

func (f *fitting) fitWordHabits(ctx context.Context) error {
	return f.fitHabits(ctx, mostWordHabits, func(found surprises, l *Lesson, r *scorer.Reading, c *features.Census) {
		forecast, _ := r.ForecastWords(c)
		found.add(l, c.Words, forecast, r.WordPhrase, reference.stemCounts)
	})
}

func (f *fitting) fitPairHabits(ctx context.Context) error {
	return f.fitHabits(ctx, mostPairHabits, func(found surprises, l *Lesson, r *scorer.Reading, c *features.Census) {
		_, odds := r.ForecastWords(c)
		found.add(l, c.Pairs, r.ForecastPairs(c, odds), r.PairPhrase, reference.pairCounts)
	})
}

func (f *fitting) fitHabits(ctx context.Context, most int, add func(surprises, *Lesson, *scorer.Reading, *features.Census)) error {
	found := surprises{}
	for i, r := range f.readings {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !r.Text.Foreign {
			add(found, &f.lessons[i], r, f.censuses[i])
		}
	}
	found.keep(f.scorer.Habits, most)
	return nil
}
