package methods

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
)

const (
	largestItemset = 3
	mostItemsets   = 500
)

// itemsets mines frequent weighted itemsets and covers them with few sentences (Baralis et al. 2012 and
// 2015, thesis 5.2.2). A sentence is a transaction of stems. An itemset's weighted support is the sum,
// over the sentences that have all of it, of the weight of its lightest stem.
//
// The thesis gives no threshold of support, and a fixed one would suit texts of one length only. So the
// frequent itemsets are the 500 with the most support, of up to three stems and in at least two sentences.
// Each step then takes the sentence that covers the most support not yet covered.
func itemsets(ctx context.Context, job *Job) error {
	among, frequent, err := onShortlist(ctx, job, "itemsets", nil, func(among []int) ([]itemset, error) {
		return mineItemsets(ctx, subset(transactions(job.Text, job.Space.Bags()), among))
	})
	if err != nil {
		return err
	}
	cover := &itemsetCover{sets: make([][]int, len(among)), open: make([]float64, len(frequent))}
	for s, set := range frequent {
		cover.open[s] = set.support
		for _, h := range set.holders {
			cover.sets[h.sentence] = append(cover.sets[h.sentence], s)
		}
	}
	return job.Greedy(ctx, among, cover, pick.Rules{Submodular: true, Unscaled: true})
}

// transactions weighs each stem by tf-df: its share of its document's content words, times the share of
// the documents that have it. Unlike tf-idf, that favours what the documents have in common.
func transactions(t *text.Text, bags []embed.Bag) []embed.Bag {
	documents := len(t.Starts) - 1
	weighted, spread := make([]embed.Bag, len(bags)), make([]float32, len(t.Spread))
	for d := range documents {
		counts, total := map[int32]float32{}, float32(0)
		for _, term := range slices.Concat(bags[t.Starts[d]:t.Starts[d+1]]...) {
			counts[term.Stem] += float32(term.Count)
			total += float32(term.Count)
		}
		for stem := range counts {
			spread[stem]++
		}
		for i := t.Starts[d]; i < t.Starts[d+1]; i++ {
			weighted[i] = slices.Clone(bags[i])
			for k, term := range bags[i] {
				weighted[i][k].Weight = counts[term.Stem] / total
			}
		}
	}
	for _, bag := range weighted {
		for k, term := range bag {
			bag[k].Weight *= spread[term.Stem] / float32(documents)
		}
	}
	return weighted
}

type itemset struct {
	size    int
	last    int32 // its highest stem
	holders []holder
	support float64
}

// A holder is a sentence that has all of an itemset, and the weight there of its lightest stem.
type holder struct {
	sentence int32
	weight   float32
}

// mineItemsets goes level by level, as Apriori does. Support never rises as a set grows, so only
// the frequent sets of one size need extending to the next.
func mineItemsets(ctx context.Context, transactions []embed.Bag) ([]itemset, error) {
	empty := itemset{last: -1}
	for k := range transactions {
		empty.holders = append(empty.holders, holder{int32(k), 1})
	}
	var frequent []itemset
	for size, level := 1, []itemset{empty}; size <= largestItemset; size++ {
		for _, set := range level {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			frequent = append(frequent, set.extensions(transactions)...)
			slices.SortStableFunc(frequent, func(a, b itemset) int { return cmp.Compare(b.support, a.support) })
			frequent = frequent[:min(len(frequent), mostItemsets)]
		}
		level = slices.DeleteFunc(slices.Clone(frequent), func(set itemset) bool { return set.size != size })
	}
	return frequent, nil
}

// extensions returns the sets that add one higher stem to s, and are in at least two sentences.
func (s itemset) extensions(transactions []embed.Bag) []itemset {
	holders := map[int32][]holder{}
	for _, h := range s.holders {
		for _, term := range transactions[h.sentence] {
			if term.Stem > s.last {
				holders[term.Stem] = append(holders[term.Stem], holder{h.sentence, min(h.weight, term.Weight)})
			}
		}
	}
	maps.DeleteFunc(holders, func(_ int32, list []holder) bool { return len(list) < 2 })
	var sets []itemset
	for _, stem := range slices.Sorted(maps.Keys(holders)) {
		set := itemset{size: s.size + 1, last: stem, holders: holders[stem]}
		for _, h := range set.holders {
			set.support += float64(h.weight)
		}
		sets = append(sets, set)
	}
	return sets
}

// An itemsetCover is the support of the itemsets that some chosen sentence has.
type itemsetCover struct {
	sets [][]int   // of each sentence
	open []float64 // the support of each set, until it is covered
}

func (c *itemsetCover) Gain(k int) (gain float64) {
	for _, s := range c.sets[k] {
		gain += c.open[s]
	}
	return gain
}

func (c *itemsetCover) Add(k int) {
	for _, s := range c.sets[k] {
		c.open[s] = 0
	}
}
