package cover

import (
	"maps"
	"slices"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/scorer"
)

// A need is what an item costs while no item that introduces it is in.
type need struct {
	owner, cost int
	source      int // the item that meets it best, or -1
	met         int // by items that are in
}

// withContext returns the shortlist in source order, with the pins and with the sentences that others
// are tied to, and the ties of each.
func withContext(reading *scorer.Reading, selection *pick.Selection, shortlist []int) ([]int, map[int][]features.Tie) {
	const longestChain = 2
	for _, c := range selection.Chosen {
		shortlist = append(shortlist, c.Sentence)
	}
	ties := map[int][]features.Tie{}
	for range 1 + longestChain {
		var sources []int
		for _, i := range shortlist {
			if _, listed := ties[i]; listed {
				continue
			}
			ties[i] = reading.Ties(i)
			for _, tie := range ties[i] {
				if tie.Source >= 0 && selection.Open(tie.Source) {
					sources = append(sources, tie.Source)
				}
			}
		}
		shortlist = sources
	}
	return slices.Sorted(maps.Keys(ties)), ties
}

// require gives item k a need, which any sound earlier sentence meets that holds accepts.
func (c *coverage) require(reading *scorer.Reading, k, cost, source int, holds func(sentence int) bool) {
	n := &need{owner: k, cost: cost, source: -1}
	c.items[k].needs = append(c.items[k].needs, n)
	for j := range c.items[:k] {
		if other := &c.items[j]; reading.Flaws[other.sentence] < features.Poor && holds(other.sentence) {
			other.meets = append(other.meets, n)
			if n.source < 0 || other.sentence == source {
				n.source = j
			}
		}
	}
}
