package vectors

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// A Table holds word vectors at full precision, as they are read or trained.
type Table struct {
	Words   []string // distinct and lower-case, the most frequent first
	Dims    int
	Vectors []float32 // row after row
	// Counts has each word's count, in any unit. If nil, frequencies come from
	// the words' order by Zipf's law.
	Counts []float64
}

// Row returns word i's vector, in place.
func (t *Table) Row(i int) []float32 { return t.Vectors[i*t.Dims : (i+1)*t.Dims] }

// Table returns all of the model's vectors, with its frequencies as counts.
func (m *Model) Table() *Table {
	n := m.Len()
	t := &Table{Words: make([]string, n), Dims: m.Dims(), Vectors: make([]float32, n*m.Dims()), Counts: make([]float64, n)}
	for i := range n {
		t.Words[i], t.Counts[i] = m.Word(i), m.Frequency(i)
		m.Vector(i, t.Row(i))
	}
	return t
}

func (t *Table) frequencies() []float32 {
	count := func(i int) float64 {
		if t.Counts == nil {
			return 1 / float64(i+1)
		}
		return t.Counts[i]
	}
	var total float64
	for i := range t.Words {
		total += count(i)
	}
	shares := make([]float32, len(t.Words))
	for i := range shares {
		shares[i] = float32(count(i) / total)
	}
	return shares
}

func (t *Table) check() error {
	switch {
	case len(t.Words) == 0:
		return errors.New("there are no words to store")
	case t.Dims < 1 || t.Dims > maxDims:
		return fmt.Errorf("vectors must have 1 to %d dimensions, not %d", maxDims, t.Dims)
	case len(t.Vectors)%t.Dims != 0 || len(t.Vectors) > len(t.Words)*t.Dims, t.Counts != nil && len(t.Counts) != len(t.Words):
		return errors.New("the numbers of words, vectors and counts do not agree")
	}
	seen := make(map[string]bool, len(t.Words))
	for i, word := range t.Words {
		switch {
		case word == "" || seen[word] || strings.Contains(word, "\n") || !utf8.ValidString(word):
			return fmt.Errorf("the word %q is empty, repeated, or not one line of UTF-8", word)
		case t.Counts != nil && !(t.Counts[i] >= 0 && t.Counts[i] < math.MaxFloat32):
			return fmt.Errorf("the count of %q is %v", word, t.Counts[i])
		case i*t.Dims < len(t.Vectors) && !inRange(t.Row(i)):
			return fmt.Errorf("the vector of %q has a component that is not a number or is above %g", word, maxComponent)
		}
		seen[word] = true
	}
	return nil
}

func inRange(v []float32) bool {
	for _, x := range v {
		if !(x >= -maxComponent && x <= maxComponent) {
			return false
		}
	}
	return true
}
