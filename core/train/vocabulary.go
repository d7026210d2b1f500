package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/text"
)

const (
	minCorpusWords = 2000 // a shorter corpus is not worth learning from
	minVocabulary  = 10
	maxDistinct    = 4 << 20 // words counted at once; past it the rarest are forgotten, as in word2vec
	maxWordBytes   = 64      // longer runs are hashes and encoded data
)

// A vocabulary numbers the words to learn, by falling count.
type vocabulary struct {
	words  []string
	counts []float64
	ids    map[string]int32
	length int // of the corpus, in words of every kind
}

// countWords makes one pass over the corpus, and keeps the words that occur
// minCount times or that keep, which may be nil, accepts.
func countWords(ctx context.Context, corpus Corpus, minCount int, keep func(word string) bool) (*vocabulary, error) {
	v, counts, forgotten := new(vocabulary), map[string]int{}, 0
	err := corpus.lines(func(line string) error {
		text.Words(line, func(word string) {
			if v.length++; len(word) <= maxWordBytes {
				counts[word]++
			}
		})
		if len(counts) > maxDistinct {
			forgotten++
			maps.DeleteFunc(counts, func(_ string, count int) bool { return count <= forgotten })
		}
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(counts, func(word string, count int) bool { return count < minCount && (keep == nil || !keep(word)) })
	switch {
	case v.length == 0:
		return nil, errors.New("the corpus is empty: it has no words")
	case v.length < minCorpusWords:
		return nil, fmt.Errorf("the corpus is too small: it has %d words, and learning needs at least %d", v.length, minCorpusWords)
	case len(counts) < minVocabulary:
		return nil, fmt.Errorf("the corpus is too small: %d different words occur %d times or more, and learning needs %d", len(counts), minCount, minVocabulary)
	}
	v.words = slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	v.ids = make(map[string]int32, len(v.words))
	for i, word := range v.words {
		v.ids[word], v.counts = int32(i), append(v.counts, float64(counts[word]))
	}
	return v, nil
}

// appendIDs adds the numbers of a line's known words, and returns how many
// words the line has in all.
func (v *vocabulary) appendIDs(ids []int32, line string) ([]int32, int) {
	length := 0
	text.Words(line, func(word string) {
		length++
		if id, ok := v.ids[word]; ok {
			ids = append(ids, id)
		}
	})
	return ids, length
}

// chances returns how likely each word is to survive subsampling, by the
// formula in word2vec's code. With a threshold of 1, all do.
func (v *vocabulary) chances(threshold float64) []float32 {
	chances := make([]float32, len(v.counts))
	for i, count := range v.counts {
		ratio := threshold * float64(v.length) / count
		chances[i] = float32(math.Sqrt(ratio) + ratio)
	}
	return chances
}
