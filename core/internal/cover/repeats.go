package cover

import (
	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/scorer"
)

// findRepeats pairs up the items of which one has nearly all the other's content words, or that open
// alike. Words of the query do not count, as every answer has them.
func (c *coverage) findRepeats(reading *scorer.Reading, census *features.Census) {
	const fewestShared, repeatShare = 3, 0.7
	holders := make([][]int, len(census.Words))
	sizes, shared := make([]int, len(c.items)), make([]int, len(c.items))
	for k := range c.items {
		clear(shared[:k])
		for _, w := range census.WordsOf[k] {
			if stem := census.Words[w]; !reading.Content(stem) || reading.Asked(stem) || len(holders[w]) > 0 && holders[w][len(holders[w])-1] == k {
				continue
			}
			for _, other := range holders[w] {
				shared[other]++
			}
			holders[w] = append(holders[w], k)
			sizes[k]++
		}
		for other, n := range shared[:k] {
			if n >= fewestShared && float32(n) >= repeatShare*float32(min(sizes[k], sizes[other])) ||
				openAlike(reading, c.items[k].sentence, c.items[other].sentence) {
				c.items[k].repeats = append(c.items[k].repeats, other)
				c.items[other].repeats = append(c.items[other].repeats, k)
			}
		}
	}
}

// openAlike reports whether two sentences are the same, or are for longer than a name such as
// "non-small cell lung cancer" lasts.
func openAlike(reading *scorer.Reading, i, j int) bool {
	const longName = 5 // words
	a, b := reading.Stems(i), reading.Stems(j)
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return same > longName || same == longName && !reading.Content(a[same-1]) ||
		reading.Text.Sentences[i].Original == reading.Text.Sentences[j].Original
}
