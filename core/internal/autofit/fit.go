package autofit

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/scorer"
)

// Options steer a fit.
type Options struct {
	Random   *rand.Rand
	Progress func(done float64)
	// Without names a group of features to leave out, or "cues" or "habits", to measure what it is worth.
	Without string
}

// Fit trains the three networks and the habits in turn, each on what those before it make of the lessons.
func Fit(ctx context.Context, sets [][]Lesson, o Options) (*scorer.Scorer, error) {
	f := fitting{Options: o, lessons: slices.Concat(sets...), scorer: &scorer.Scorer{Habits: map[scorer.Phrase]float32{}}}
	if o.Without != "cues" {
		f.scorer.Cues = chooseCues(sets)
	}
	for i := range f.lessons {
		f.readings = append(f.readings, f.scorer.Read(f.lessons[i].view))
	}
	steps := []func(context.Context) error{f.rateUnseen, f.fitSentences, f.fitWords, f.fitWordHabits, f.fitPairs, f.fitPairHabits}
	for k, step := range steps {
		if err := step(ctx); err != nil {
			return nil, err
		}
		o.Progress(float64(k+1) / float64(len(steps)))
	}
	if o.Without == "habits" {
		f.scorer.Habits = nil
	}
	return f.scorer, nil
}

const (
	sentenceEpochs, sentenceDropout = 6, 0.25
	gramEpochs, gramDropout         = 3, 0.1
)

type fitting struct {
	Options
	scorer   *scorer.Scorer
	lessons  []Lesson
	readings []*scorer.Reading
	censuses []*features.Census
}

// rateUnseen rates each half of the lessons with a network fitted to the other. The later networks
// would trust the ratings too far if they learned from ones that had seen the answers.
func (f *fitting) rateUnseen(ctx context.Context) error {
	for half := range 2 {
		if err := f.fitSentencesOf(ctx, func(l *Lesson) bool { return l.half != half }); err != nil {
			return err
		}
		for i, r := range f.readings {
			if f.lessons[i].half != half {
				continue
			}
			if err := r.Rate(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *fitting) fitSentences(ctx context.Context) error {
	return f.fitSentencesOf(ctx, func(*Lesson) bool { return true })
}

func (f *fitting) fitSentencesOf(ctx context.Context, use func(*Lesson) bool) (err error) {
	plan := f.newPlan(features.SentenceNames[:], scorer.SentenceSlots, sentenceEpochs, sentenceDropout)
	f.scorer.Sentence, err = f.train(ctx, features.SentenceNames[:], plan, func(l *Lesson, i int) []nn.Example {
		if !use(l) {
			return nil
		}
		return l.sentenceExamples(f.readings[i], f.Random)
	})
	return err
}

func (f *fitting) fitWords(ctx context.Context) (err error) {
	plan := f.newPlan(features.WordNames, scorer.WordSlots, gramEpochs, gramDropout)
	f.scorer.Word, err = f.train(ctx, features.WordNames, plan, func(l *Lesson, i int) []nn.Example {
		r := f.readings[i]
		c := features.NewCensus(r.View, r.Outlooks, r.Shortlist(r.Scores(), l.length, func(int) bool { return true }), l.length)
		f.censuses = append(f.censuses, c)
		return l.gramExamples(c.Words, reference.stemCounts, func(k int) ([]float32, []int32) {
			return c.AppendWord(make([]float32, 0, len(features.WordNames)), k), r.AppendFlag(nil, 0, c.Words[k])
		}, f.Random)
	})
	return err
}

func (f *fitting) fitPairs(ctx context.Context) (err error) {
	plan := f.newPlan(features.PairNames, scorer.PairSlots, gramEpochs, gramDropout)
	f.scorer.Pair, err = f.train(ctx, features.PairNames, plan, func(l *Lesson, i int) []nn.Example {
		r, c := f.readings[i], f.censuses[i]
		_, odds := r.ForecastWords(c)
		return l.gramExamples(c.Pairs, reference.pairCounts, func(k int) ([]float32, []int32) {
			return c.AppendPair(make([]float32, 0, len(features.PairNames)), k, odds), r.AppendPairFlags(nil, c.Pairs[k])
		}, f.Random)
	})
	return err
}

// train fits one network to the examples that each lesson gives.
func (f *fitting) train(ctx context.Context, names []string, plan nn.Plan, give func(l *Lesson, i int) []nn.Example) (nn.MLP, error) {
	var examples []nn.Example
	for i := range f.lessons {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		examples = append(examples, give(&f.lessons[i], i)...)
	}
	if len(examples) == 0 {
		return nil, errors.New("too few cases to fit: it takes several different texts, each of several sentences")
	}
	const fewestSights, mostEpochs = 200_000, 150 // a few cases need more passes
	plan.Epochs = min(max(plan.Epochs, fewestSights/len(examples)), mostEpochs)
	return nn.Train(ctx, blank(examples, names, f.Without), plan, f.Random)
}

func (f *fitting) newPlan(names, slots []string, epochs int, dropout float32) nn.Plan {
	plan := nn.Plan{
		Flags: len(slots) * len(f.scorer.Cues), Hidden: []int{64, 32}, Epochs: epochs,
		Rate: 0.004, Decay: 0.03, FlagDecay: 3, FlagDropout: dropout, Noise: make([]float32, len(names)),
	}
	// The shape of a text all but names its set. Blurring it leaves the trend and hides the name.
	for i, name := range names {
		if strings.HasPrefix(name, "shape.") {
			plan.Noise[i] = 0.2
		}
	}
	return plan
}

// blank zeroes a group of features.
func blank(examples []nn.Example, names []string, group string) []nn.Example {
	for f, name := range names {
		if strings.HasPrefix(name, group+".") {
			for _, e := range examples {
				e.Numbers[f] = 0
			}
		}
	}
	return examples
}

// chooseCues returns the stems that are common in all the sets, so that none stands for a subject.
func chooseCues(sets [][]Lesson) map[string]int32 {
	const mostCues, sampled, perTokens = 250, 200, 20_000
	commonness := map[string]float64{}
	for _, set := range sets {
		counts, total := map[string]float64{}, 0.0
		for _, l := range set[:min(len(set), sampled)] {
			for _, w := range l.view.Text.Words {
				if !l.view.Text.Foreign {
					counts[w.Root] += float64(w.Count)
					total += float64(w.Count)
				}
			}
		}
		for root, n := range counts {
			commonness[root] += math.Log1p(perTokens * n / total)
		}
	}
	roots := slices.SortedFunc(maps.Keys(commonness), func(a, b string) int {
		return cmp.Or(cmp.Compare(commonness[b], commonness[a]), cmp.Compare(a, b))
	})
	cues := map[string]int32{}
	for i, root := range roots[:min(len(roots), mostCues)] {
		cues[root] = int32(i)
	}
	return cues
}
