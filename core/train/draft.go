package train

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/vectors"
)

const (
	packBits = 4
	// leastShift is 1 less a cosine. Storing a vector at packBits moves it about half as far.
	leastShift = 0.01
	// priorWords is the length of corpus whose frequencies get half of their greatest weight.
	priorWords = 100_000
)

// A draft is a pack in the making: a vector before and after for each word of a vocabulary.
type draft struct {
	*vocabulary
	base          *vectors.Model
	known         []bool // whether the base has the word
	learned       int    // how many words, from the first, are frequent enough to learn
	before, after rows
	typical       float64 // the median length of the base's vectors
}

func newDraft(base *vectors.Model, v *vocabulary, minCount int) *draft {
	d := &draft{vocabulary: v, base: base, known: make([]bool, len(v.words)), before: newRows(len(v.words), base.Dims())}
	for i, word := range v.words {
		var id int
		if id, d.known[i] = base.Lookup(word); d.known[i] {
			base.Vector(id, row(d.before, i))
		}
		if v.counts[i] >= float64(minCount) {
			d.learned++
		}
	}
	d.after = d.before
	d.after.Data = slices.Clone(d.before.Data)

	vector, lengths := make([]float32, base.Dims()), []float64{}
	for id := 0; id < base.Len(); id += 1 + base.Len()/1000 {
		base.Vector(id, vector)
		lengths = append(lengths, length(vector))
	}
	slices.Sort(lengths)
	d.typical = cmp.Or(lengths[len(lengths)/2], 1)
	return d
}

// shift is how far word i has turned: 1 less the cosine, and 1 for a new word.
func (d *draft) shift(i int) float64 { return 1 - cosine(row(d.before, i), row(d.after, i)) }

// chosen returns the words to store, in order. Within a limit, it prefers those
// that turned far and that SIF gives much weight over the whole corpus.
func (d *draft) chosen(limit int) []int {
	var words []int
	worth := make([]float64, d.learned)
	for i := range worth {
		if shift := d.shift(i); shift >= leastShift && length(row(d.after, i)) > 0 {
			words, worth[i] = append(words, i), shift*min(d.counts[i], embed.SIFSmoothing*float64(d.length))
		}
	}
	if limit > 0 && limit < len(words) {
		slices.SortStableFunc(words, func(i, j int) int { return cmp.Compare(worth[j], worth[i]) })
		words = words[:limit]
		slices.Sort(words)
	}
	return words
}

// finish encodes the pack, and reports on it as it will be opened.
func (d *draft) finish(ctx context.Context, limit int) ([]byte, *Report, error) {
	chosen := d.chosen(limit)
	for _, i := range chosen {
		// A vector's length is its word's weight in a sentence, which is not ours to change.
		kernel.Scale(float32(cmp.Or(length(row(d.before, i)), d.typical)/length(row(d.after, i))), row(d.after, i))
	}
	table, mix := d.table(chosen)
	if len(table.Words) == 0 {
		return nil, nil, errors.New("the corpus is too small: no word occurs often enough to learn")
	}
	pack, err := vectors.EncodePack(table, mix, vectors.EncodeOptions{Bits: packBits, Base: d.base})
	if err != nil {
		return nil, nil, err
	}
	adapted, err := d.base.Apply(pack)
	if err != nil {
		return nil, nil, err
	}
	r, err := d.report(ctx, adapted, chosen)
	if err != nil {
		return nil, nil, err
	}
	return pack, r, nil
}

// table lays out the pack: the chosen vectors, those of the base's own pack,
// and then the words that bring only a frequency. It also returns the weight of
// those frequencies against the base's, which is at most a half for one corpus.
func (d *draft) table(chosen []int) (t *vectors.Table, mix float64) {
	t = &vectors.Table{Dims: d.base.Dims()}
	listed := map[string]bool{}
	list := func(word string, vector []float32) {
		if !listed[word] {
			listed[word], t.Words, t.Vectors = true, append(t.Words, word), append(t.Vectors, vector...)
		}
	}
	for _, i := range chosen {
		list(d.words[i], row(d.after, i))
	}
	earlier, earlierMix := d.base.PackTable()
	for i := range len(earlier.Vectors) / t.Dims {
		list(earlier.Words[i], earlier.Row(i))
	}
	weight, shares := 0.5*float64(d.length)/float64(d.length+priorWords), map[string]float64{}
	for i, word := range earlier.Words {
		list(word, nil)
		shares[word] = (1 - weight) * earlierMix * earlier.Counts[i]
	}
	for i, word := range d.words {
		if d.known[i] && i < d.learned {
			list(word, nil)
		}
		shares[word] += weight * d.counts[i] / float64(max(1, d.length))
	}
	for _, word := range t.Words {
		t.Counts = append(t.Counts, shares[word])
		mix += shares[word]
	}
	if mix == 0 {
		t.Counts = nil
	}
	return t, mix
}
