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
	// Without names a group of features to leave out, or "cues", to measure what it is worth.
	Without string
}

// Fit trains the three networks in turn, each on what those before it make of the lessons.
func Fit(ctx context.Context, sets [][]Lesson, o Options) (*scorer.Scorer, error) {
	lessons := slices.Concat(sets...)
	s := &scorer.Scorer{}
	if o.Without != "cues" {
		s.Cues = chooseCues(sets)
	}
	readings, censuses := make([]*scorer.Reading, len(lessons)), make([]*features.Census, len(lessons))
	for k, stage := range []struct {
		net          *nn.MLP
		names, slots []string
		epochs       int
		examples     func(i int, l *Lesson) []nn.Example
	}{
		{&s.Sentence, features.SentenceNames[:], scorer.SentenceSlots, int(Tune["epochs"]), func(i int, l *Lesson) []nn.Example {
			readings[i] = s.Read(l.view)
			return l.sentenceExamples(readings[i], o.Random)
		}},
		{&s.Word, features.WordNames, scorer.WordSlots, int(Tune["gepochs"]), func(i int, l *Lesson) []nn.Example {
			r := readings[i]
			if r.Rate(ctx) != nil {
				return nil
			}
			c := features.NewCensus(r.View, r.Outlooks, r.Shortlist(r.Scores(), l.length, func(int) bool { return true }), l.length)
			censuses[i] = c
			return l.gramExamples(c.Words, func(r reference) map[int32]int { return r.stems }, func(k int) ([]float32, []int32) {
				return c.AppendWord(make([]float32, 0, len(features.WordNames)), k), r.AppendFlag(nil, 0, c.Words[k])
			}, o.Random)
		}},
		{&s.Pair, features.PairNames, scorer.PairSlots, int(Tune["gepochs"]), func(i int, l *Lesson) []nn.Example {
			r, c := readings[i], censuses[i]
			_, odds := r.ForecastWords(c)
			return l.gramExamples(c.Pairs, func(r reference) map[int32]int { return r.pairs }, func(k int) ([]float32, []int32) {
				return c.AppendPair(make([]float32, 0, len(features.PairNames)), k, odds), r.AppendPairFlags(nil, c.Pairs[k])
			}, o.Random)
		}},
	} {
		var examples []nn.Example
		for i := range lessons {
			examples = append(examples, stage.examples(i, &lessons[i])...)
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		if len(examples) == 0 {
			return nil, errors.New("the cases have too few sentences to learn from")
		}
		var err error
		plan := newPlan(stage.names, len(stage.slots)*len(s.Cues), stage.epochs, len(examples))
		if *stage.net, err = nn.Train(ctx, blank(examples, stage.names, o.Without), plan, o.Random); err != nil {
			return nil, err
		}
		o.Progress(float64(k+1) / 3)
	}
	return s, nil
}

func newPlan(names []string, flags, epochs, examples int) nn.Plan {
	const fewestSights, mostEpochs = 200_000, 40 // a few cases need more passes
	plan := nn.Plan{
		Flags: flags, Hidden: []int{int(Tune["h1"]), int(Tune["h2"])}, Epochs: min(max(epochs, fewestSights/examples), mostEpochs),
		Rate: float32(Tune["rate"]), Decay: float32(Tune["decay"]), FlagDecay: float32(Tune["fdecay"]), FlagDropout: 0.1,
		Noise: make([]float32, len(names)),
	}
	// The shape of a text all but names its set. Blurring it leaves the trend and hides the name.
	for i, name := range names {
		if strings.HasPrefix(name, "shape.") {
			plan.Noise[i] = float32(Tune["noise"])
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
	const sampled, perTokens = 200, 20_000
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
	for i, root := range roots[:min(len(roots), int(Tune["cues"]))] {
		cues[root] = int32(i)
	}
	return cues
}
