package autofit

import (
	"math"
	"math/rand/v2"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/scorer"
)

// outlooks returns what the references say of each sentence.
func (l *Lesson) outlooks() []features.Outlook {
	const ballast = 10 // words; a longer sentence needs more hits, but not in proportion
	outlooks := make([]features.Outlook, len(l.view.Text.Sentences))
	var peak float32
	used := map[int32]int{}
	hits := func(ids []int32, counts map[int32]int, wanted func(int32) bool) (found, of float32) {
		clear(used)
		for _, id := range ids {
			if !wanted(id) {
				continue
			}
			if of++; used[id] < counts[id] {
				used[id]++
				found++
			}
		}
		return found, max(of, 1)
	}
	for i := range outlooks {
		o, n := &outlooks[i], float32(len(l.references))
		for _, r := range l.references {
			words, ofWords := hits(l.view.Stems(i), r.stems, l.view.Content)
			pairs, ofPairs := hits(l.view.Pairs(i), r.pairs, func(int32) bool { return true })
			o.Words += words / ofWords / n
			o.Pairs += pairs / ofPairs / n
			o.Merit += (words + pairs) / (ofPairs + ballast)
		}
		peak = max(peak, o.Merit)
	}
	for i := range outlooks {
		outlooks[i].Merit /= max(peak, 1e-6)
	}
	return outlooks
}

// sentenceExamples samples a long text's sentences, the good ones more often, and weighs each by the
// inverse of its chance.
func (l *Lesson) sentenceExamples(r *scorer.Reading, random *rand.Rand) []nn.Example {
	const wanted, floor = 100, 0.1
	outlooks := l.outlooks()
	interest, total := make([]float32, len(outlooks)), float32(0)
	for i, o := range outlooks {
		interest[i] = floor + o.Merit*o.Merit
		if r.Relevance != nil {
			interest[i] += r.Relevance[i] * r.Relevance[i]
		}
		total += interest[i]
	}
	var examples []nn.Example
	for i, o := range outlooks {
		chance := min(1, wanted*interest[i]/total)
		if len(outlooks) <= wanted {
			chance = 1
		}
		if random.Float32() >= chance {
			continue
		}
		// A long text has more to teach than a short one, but not in proportion.
		w := l.weight / chance / float32(math.Pow(float64(len(outlooks))/30, 0.7))
		e := nn.Example{
			Numbers: make([]float32, len(features.SentenceNames)), Flags: r.AppendSentenceFlags(nil, i),
			Target: [nn.Outputs]float32{o.Merit, o.Words, o.Pairs}, Weights: [nn.Outputs]float32{w, w / 2, w / 2},
		}
		r.Row(i, e.Numbers)
		examples = append(examples, e)
	}
	return examples
}

// gramExamples samples the words or pairs of a census. An example's targets are the chances of one more
// use at each stage: the uses that the references made there, out of those that they could have.
func (l *Lesson) gramExamples(ids []int32, counts func(reference) map[int32]int, input func(k int) ([]float32, []int32), random *rand.Rand) []nn.Example {
	const wanted, typicalCensus = 250, 300
	const hitBias = 4 // hits are rare, so they are sampled more and weighed less
	// A case that weighs more gives more examples, rather than heavier ones.
	chance := min(1, l.weight*wanted/float32(len(ids)))
	weight := l.weight * wanted / max(float32(len(ids)), typicalCensus)
	var examples []nn.Example
	for k, id := range ids {
		var made, open [nn.Outputs]float32
		for _, r := range l.references {
			uses := counts(r)[id]
			for use := range uses {
				made[scorer.Stage(use)]++
				open[scorer.Stage(use)]++
			}
			open[scorer.Stage(uses)]++
		}
		p := chance
		if made[0] > 0 {
			p = min(1, hitBias*chance)
		}
		if random.Float32() >= p {
			continue
		}
		var e nn.Example
		e.Numbers, e.Flags = input(k)
		for stage := range open {
			e.Target[stage] = made[stage] / max(open[stage], 1)
			e.Weights[stage] = weight / p * open[stage] / float32(len(l.references))
		}
		examples = append(examples, e)
	}
	return examples
}
