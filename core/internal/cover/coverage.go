package cover

import (
	"slices"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/scorer"
)

// These were chosen by mean ROUGE over the dev sets, and by reading.
const (
	pairWorth    = 5    // a pair is rarer to hit than a word, and says more
	answerWorth  = 0.7  // of the best rate of hits, for each word of a sentence that has all of the query
	brokenThread = 0.05 // the cost of starting in mid-paragraph, as a share of the sentence's gain
	ballast      = 0.75 // of the length asked for, which stands for that of a person's summary
	// A flaw costs as if its sentence had at least so many good words, or a scrap would get in for nothing.
	leastFlawed = 10
)

// A coverage is a summary under search. Its value is the expected F1 against a person's summary,
//
//	(expected hits of words and pairs - cost of flaws) / (its length + that of theirs)
//
// Each further use of a word is less likely to hit, which is what keeps repetition out.
type coverage struct {
	budget pick.Budget
	target int // the length asked for, in words
	items  []item

	// worth lists, gram after gram, the expected hit of each use. next[gram] points at the coming one.
	// Worth is in whole units, so that taking a sentence out undoes putting it in exactly.
	worth []int32
	next  []int32

	gain, tokens, words, count int
}

// An item is a sentence that the search may use.
type item struct {
	sentence      int
	words, tokens int
	grams         []int32
	bonus         int // what it adds beyond its grams; negative for a flaw
	needs, meets  []*need
	repeats       []int // items that say nearly the same
	in, pinned    bool
	blocked       int // by repeats that are in
}

const unitsPerHit = 1 << 12

func newCoverage(reading *scorer.Reading, selection *pick.Selection, shortlist []int, target int) *coverage {
	list, ties := withContext(reading, selection, shortlist)
	census := features.NewCensus(reading.View, reading.Outlooks, list, target)
	c := &coverage{budget: selection.Budget, target: target, items: make([]item, len(list))}
	uses := make([]int, len(census.Words)+len(census.Pairs))
	for k, i := range list {
		grams := slices.Concat(census.WordsOf[k], census.PairsOf[k])
		for g := range grams {
			if g >= len(census.WordsOf[k]) {
				grams[g] += int32(len(census.Words))
			}
			uses[grams[g]]++
		}
		c.items[k] = item{sentence: i, words: reading.Text.Sentences[i].Length, tokens: len(census.WordsOf[k]), grams: grams}
	}
	words, odds := reading.ForecastWords(census)
	for g, chances := range append(words, reading.ForecastPairs(census, odds)...) {
		hit := float32(unitsPerHit)
		if g >= len(words) {
			hit *= pairWorth
		}
		c.next = append(c.next, int32(len(c.worth)))
		for use := range uses[g] {
			hit *= chances[scorer.Stage(use)]
			c.worth = append(c.worth, int32(hit))
		}
	}
	c.price(reading, ties)
	c.findRepeats(reading, census)
	for _, choice := range selection.Chosen {
		k, _ := slices.BinarySearch(list, choice.Sentence)
		c.items[k].pinned = true
		c.add(k)
	}
	return c
}

// price sets what each item earns by answering the query, and what its flaws cost.
func (c *coverage) price(reading *scorer.Reading, ties map[int][]features.Tie) {
	const padding = 5 // words; keeps a scrap from setting the best rate
	var rate float32
	alone := make([]float32, len(c.items))
	for k := range c.items {
		c.add(k)
		alone[k] = float32(c.gain)
		c.remove(k)
		rate = max(rate, alone[k]/float32(c.items[k].tokens+padding))
	}
	sentences := reading.Text.Sentences
	for k := range c.items {
		it, i := &c.items[k], c.items[k].sentence
		if reading.Relevance != nil {
			it.bonus = int(answerWorth * reading.Coverage[i] * reading.Relevance[i] * rate * float32(it.tokens))
		}
		stake := max(alone[k]+float32(it.bonus), leastFlawed*rate)
		it.bonus -= int(reading.Flaws[i] * stake)
		for _, tie := range ties[i] {
			c.require(reading, k, int(tie.Weight*stake), tie.Source, func(j int) bool { return reading.Holds(tie, j) })
		}
		if i > 0 && sentences[i].Paragraph == sentences[i-1].Paragraph && len(ties[i]) == 0 {
			c.require(reading, k, int(brokenThread*alone[k]), i-1, func(j int) bool { return j == i-1 })
		}
	}
}

func (c *coverage) add(k int) {
	for _, g := range c.items[k].grams {
		c.gain += int(c.worth[c.next[g]])
		c.next[g]++
	}
	c.account(k, 1)
}

func (c *coverage) remove(k int) {
	for _, g := range c.items[k].grams {
		c.next[g]--
		c.gain -= int(c.worth[c.next[g]])
	}
	c.account(k, -1)
}

// account books all but the grams of item k, as it goes in (1) or out (-1).
func (c *coverage) account(k, sign int) {
	it := &c.items[k]
	gain := it.bonus
	for _, n := range it.needs {
		if n.met == 0 {
			gain -= n.cost
		}
	}
	for _, n := range it.meets {
		if others := min(n.met, n.met+sign); others == 0 && c.items[n.owner].in {
			gain += n.cost
		}
		n.met += sign
	}
	it.in = sign > 0
	c.gain += sign * gain
	c.tokens += sign * it.tokens
	c.words += sign * it.words
	c.count += sign
	for _, other := range it.repeats {
		c.items[other].blocked += sign
	}
}

func (c *coverage) value() float64 {
	return float64(c.gain) / (float64(c.tokens) + float64(ballast*float64(c.target)))
}

// over reports whether the summary, with so many more words and sentences, would pass its budget.
func (c *coverage) over(words, sentences int) bool {
	if c.budget.Sentences > 0 {
		return c.count+sentences > c.budget.Sentences
	}
	return c.words+words > c.budget.Words
}

// sentences returns those that the search chose.
func (c *coverage) sentences() []int {
	var chosen []int
	for _, it := range c.items {
		if it.in && !it.pinned {
			chosen = append(chosen, it.sentence)
		}
	}
	return chosen
}
