package train

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/pith/pith/core/vectors"
)

// A Report says what a pack learned.
type Report struct {
	Words   int      `json:"words"`   // the length of the corpus
	Added   []string `json:"added"`   // the new words, the commonest first
	Changed int      `json:"changed"` // how many known words have a new vector
	Shifts  []Shift  `json:"shifts"`  // the words whose neighbours changed most
}

// A Shift is a word's nearest neighbours before and after adapting.
type Shift struct {
	Word   string   `json:"word"`
	Before []string `json:"before"`
	After  []string `json:"after"`
}

const (
	// Finding neighbours takes a pass over the model for each word, so only
	// those that turned furthest are candidates.
	shiftCandidates = 40
	shiftsReported  = 15
	shiftNeighbours = 6
	// Words such as "where", and numbers, turn far in any corpus, and tell nothing about it.
	everydayFrequency = 0.0002
)

func (d *draft) report(ctx context.Context, adapted *vectors.Model, chosen []int) (*Report, error) {
	r := &Report{Words: d.length, Added: []string{}, Shifts: []Shift{}}
	var changed []int
	shifts := make([]float64, d.learned)
	for _, i := range chosen {
		id, known := d.base.Lookup(d.words[i])
		if !known {
			r.Added = append(r.Added, d.words[i])
			continue
		}
		r.Changed++
		changed, shifts[i] = append(changed, i), d.shift(i)
		if d.base.Frequency(id) > everydayFrequency || !strings.ContainsFunc(d.words[i], unicode.IsLetter) {
			shifts[i] = 0
		}
	}
	slices.SortStableFunc(changed, func(i, j int) int { return cmp.Compare(shifts[j], shifts[i]) })
	changed = changed[:min(len(changed), shiftCandidates)]
	before, err := d.neighbours(ctx, d.base, d.before, changed)
	if err != nil {
		return nil, err
	}
	after, err := d.neighbours(ctx, adapted, d.after, changed)
	if err != nil {
		return nil, err
	}
	for k, i := range changed {
		if !slices.Equal(before[k], after[k]) {
			r.Shifts = append(r.Shifts, Shift{d.words[i], before[k], after[k]})
		}
	}
	slices.SortStableFunc(r.Shifts, func(a, b Shift) int { return a.kept() - b.kept() })
	r.Shifts = r.Shifts[:min(len(r.Shifts), shiftsReported)]
	return r, nil
}

func (d *draft) neighbours(ctx context.Context, m *vectors.Model, x rows, words []int) ([][]string, error) {
	queries := make([][]float32, len(words))
	for k, i := range words {
		queries[k] = row(x, i)
	}
	nearest, err := m.Nearest(ctx, queries, shiftNeighbours+1)
	names := make([][]string, len(nearest))
	for k, list := range nearest {
		for _, n := range list {
			if n.Word != d.words[words[k]] && len(names[k]) < shiftNeighbours {
				names[k] = append(names[k], n.Word)
			}
		}
	}
	return names, err
}

// kept counts the neighbours that the word has both before and after.
func (s Shift) kept() (n int) {
	for _, word := range s.After {
		if slices.Contains(s.Before, word) {
			n++
		}
	}
	return n
}
