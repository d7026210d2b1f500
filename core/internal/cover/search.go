// Package cover searches for the sentences that cover most of the words and pairs that a scorer expects
// a summary to have. It is the second half of the auto method.
package cover

import (
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/scorer"
)

const (
	mostUnspent = 35 // words
	swapPasses  = 2
	mostSwapped = 30 // sentences; in a longer summary one swap changes little and costs much
)

// Search returns the sentences to add to selection, for a summary of about target words. It fills the
// summary greedily from the shortlist, and then tries each sentence left out in place of those in it.
func Search(ctx context.Context, reading *scorer.Reading, selection *pick.Selection, shortlist []int, target int) ([]int, error) {
	c := newCoverage(reading, selection, shortlist, target)
	c.fill()
	for pass, improved := 0, true; improved && pass < swapPasses && c.count <= mostSwapped; pass++ {
		improved = false
		for k := range c.items {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			improved = c.trySwap(k) || improved
		}
	}
	return c.sentences(), ctx.Err()
}

// A move adds an item, and perhaps the lead that introduces it.
type move struct{ lead, item int }

const noLead = -1

// lead returns the item that would meet the first need of item k that is not met, or noLead.
func (c *coverage) lead(k int) int {
	for _, n := range c.items[k].needs {
		if n.met == 0 && n.source >= 0 && c.items[n.source].blocked == 0 && !slices.Contains(c.items[k].repeats, n.source) {
			return n.source
		}
	}
	return noLead
}

func (c *coverage) play(m move) {
	if m.lead != noLead {
		c.add(m.lead)
	}
	c.add(m.item)
}

func (c *coverage) undo(m move) {
	if c.remove(m.item); m.lead != noLead {
		c.remove(m.lead)
	}
}

// fill adds what gains most for its cost, while the budget lasts and the value rises.
func (c *coverage) fill() {
	for {
		best, bestRate := move{}, math.Inf(-1)
		gain, value := c.gain, c.value()
		// A reader who asks for a length wants about that much, even if a little less would score higher.
		short := c.budget.Sentences > 0 || c.budget.Words-c.words > min(mostUnspent, c.budget.Words/2)
		try := func(m move, words, sentences int) {
			c.play(m)
			rate := float64(c.gain-gain) / float64(words)
			if c.budget.Sentences > 0 {
				rate = (c.value() - value) / float64(sentences)
			}
			if rate > bestRate && (c.value() > value || short && c.gain > gain) {
				best, bestRate = m, rate
			}
			c.undo(m)
		}
		for k := range c.items {
			it := &c.items[k]
			if it.in || it.blocked > 0 || c.over(it.words, 1) {
				continue
			}
			// Most items cannot win, and it is far quicker to see that than to try them.
			floor, ceiling := max(bestRate, 0), c.ceiling(k)
			if c.budget.Sentences > 0 || float64(ceiling) >= floor*float64(it.words) {
				try(move{noLead, k}, it.words, 1)
			}
			if lead := c.lead(k); lead != noLead {
				words := it.words + c.items[lead].words
				if !c.over(words, 2) && (c.budget.Sentences > 0 || float64(ceiling+c.ceiling(lead)) >= floor*float64(words)) {
					try(move{lead, k}, words, 2)
				}
			}
		}
		if math.IsInf(bestRate, -1) {
			return
		}
		c.play(best)
	}
}

// ceiling returns the most that item k could gain.
func (c *coverage) ceiling(k int) int {
	it := &c.items[k]
	gain := it.bonus
	for _, g := range it.grams {
		gain += int(c.worth[c.next[g]])
	}
	for _, n := range it.meets {
		if n.met == 0 && c.items[n.owner].in {
			gain += n.cost
		}
	}
	return gain
}

// trySwap forces item k in, drops what is least missed until the budget holds, and fills up again. It
// keeps the outcome only if that is better.
func (c *coverage) trySwap(k int) bool {
	if c.items[k].in {
		return false
	}
	before, was := c.value(), make([]bool, len(c.items))
	for j := range c.items {
		was[j] = c.items[j].in
	}
	for _, j := range c.items[k].repeats {
		if c.items[j].in && !c.items[j].pinned {
			c.remove(j)
		}
	}
	if m := (move{c.lead(k), k}); c.items[k].blocked == 0 {
		if c.play(m); c.shrink(m) {
			if c.fill(); c.value() > before {
				return true
			}
		}
	}
	for j := range c.items {
		if c.items[j].in && !was[j] {
			c.remove(j)
		} else if !c.items[j].in && was[j] {
			c.add(j)
		}
	}
	return false
}

// shrink drops items other than those of a move until the budget holds, and reports whether it does.
func (c *coverage) shrink(kept move) bool {
	for c.over(0, 0) {
		worst, leastLoss, gain := -1, math.Inf(1), c.gain
		for j := range c.items {
			if it := &c.items[j]; it.in && !it.pinned && j != kept.lead && j != kept.item {
				c.remove(j)
				if loss := float64(gain-c.gain) / float64(it.words); loss < leastLoss {
					worst, leastLoss = j, loss
				}
				c.add(j)
			}
		}
		if worst < 0 {
			return false
		}
		c.remove(worst)
	}
	return true
}
