package rouge

// A Gram is up to four tokens. Unused places hold -1.
type Gram [4]int32

// A Bag counts grams.
type Bag struct {
	Counts map[Gram]int
	Total  int
}

func (b *Bag) add(tokens ...int32) {
	g := Gram{-1, -1, -1, -1}
	copy(g[:], tokens)
	b.Counts[g]++
	b.Total++
}

// Grams counts the runs of n tokens, for n from 1 to 4.
func Grams(tokens []int32, n int) Bag {
	b := Bag{Counts: make(map[Gram]int, len(tokens))}
	for i := 0; i+n <= len(tokens); i++ {
		b.add(tokens[i : i+n]...)
	}
	return b
}

// SkipGrams counts the single tokens, and the ordered pairs with at most gap tokens between them.
// Like ROUGE-1.5.5, it leaves the last token out of the single ones.
func SkipGrams(tokens []int32, gap int) Bag {
	b := Bag{Counts: make(map[Gram]int, (gap+2)*len(tokens))}
	for i := range len(tokens) - 1 {
		b.add(tokens[i])
		for _, second := range tokens[i+1 : min(i+gap+2, len(tokens))] {
			b.add(tokens[i], second)
		}
	}
	return b
}

// An Overlap is how many units a summary shares with a reference, and how many each has.
type Overlap struct{ Hits, Summary, Reference int }

// Match returns the overlap of two bags. A gram counts as often as it is in both.
func Match(summary, reference Bag) Overlap {
	o := Overlap{Summary: summary.Total, Reference: reference.Total}
	for g, n := range summary.Counts {
		o.Hits += min(n, reference.Counts[g])
	}
	return o
}

// Recall is the share of the reference that the summary has.
func (o Overlap) Recall() float64 { return float64(o.Hits) / float64(max(o.Reference, 1)) }

// Precision is the share of the summary that the reference has.
func (o Overlap) Precision() float64 { return float64(o.Hits) / float64(max(o.Summary, 1)) }

// F1 is the harmonic mean of Recall and Precision.
func (o Overlap) F1() float64 { return 2 * float64(o.Hits) / float64(max(o.Summary+o.Reference, 1)) }
