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

// take adds item k, and the one before it if k hangs on that and withLead is set. It returns the first
// item added, or -1 if that cannot be done.
func (c *coverage) take(k int, withLead bool) int {
	it := &c.items[k]
	if it.in || it.blocked > 0 {
		return -1
	}
	if !withLead {
		c.add(k)
		return k
	}
	if it.dangling == 0 || !it.follows || c.items[k-1].in || c.items[k-1].blocked > 0 || slices.Contains(it.repeats, k-1) {
		return -1
	}
	c.add(k - 1)
	c.add(k)
	return k - 1
}

// fill adds what gains most for its cost, while the budget lasts and the value rises.
func (c *coverage) fill() {
	for {
		best, bestLead, bestRate := -1, false, math.Inf(-1)
		gain, words, count, value := c.gain, c.words, c.count, c.value()
		// A reader who asks for a length wants about that much, even if a little less would score higher.
		short := c.budget.Sentences > 0 || c.budget.Words-words > min(mostUnspent, c.budget.Words/2)
		for k := range c.items {
			if c.over(c.items[k].words, 1) {
				continue
			}
			for _, withLead := range [2]bool{false, true} {
				first := c.take(k, withLead)
				if first < 0 {
					continue
				}
				rate := float64(c.gain-gain) / float64(c.words-words)
				if c.budget.Sentences > 0 {
					rate = (c.value() - value) / float64(c.count-count)
				}
				if rate > bestRate && !c.over(0, 0) && (c.value() > value || short && c.gain > gain) {
					best, bestLead, bestRate = k, withLead, rate
				}
				for j := first; j <= k; j++ {
					c.remove(j)
				}
			}
		}
		if best < 0 {
			return
		}
		c.take(best, bestLead)
	}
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
	first := c.take(k, true)
	if first < 0 {
		first = c.take(k, false)
	}
	if first >= 0 && c.shrink(first, k) {
		if c.fill(); c.value() > before {
			return true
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

// shrink drops items other than first to last until the budget holds, and reports whether it does.
func (c *coverage) shrink(first, last int) bool {
	for c.over(0, 0) {
		worst, leastLoss, gain := -1, math.Inf(1), c.gain
		for j := range c.items {
			if it := &c.items[j]; it.in && !it.pinned && (j < first || j > last) {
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
