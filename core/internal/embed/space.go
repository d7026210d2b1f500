// Package embed turns the words and sentences of a text into vectors, and compares them.
package embed

import (
	"context"
	"hash/fnv"
	"math"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/vectors"
)

// A Matrix holds vectors of one size, a row each.
type Matrix struct {
	Dims int
	Data []float32
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, dims int) Matrix { return Matrix{dims, make([]float32, rows*dims)} }

// Rows returns the number of vectors.
func (m Matrix) Rows() int { return len(m.Data) / m.Dims }

// Row returns vector i, which shares the matrix's memory.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Dims : (i+1)*m.Dims : (i+1)*m.Dims] }

// A Space places one text in a model's space. It keeps what it computes, and is not safe for
// concurrent use.
type Space struct {
	Text  *text.Text
	Model *vectors.Model

	// Only frequent words are unpacked for good, which bounds memory on a text of endless new words.
	slots     []int32 // a word's row in unpacked, or -1
	unpacked  Matrix
	unknown   float32 // the size of each coordinate of an unknown word
	sentences map[Weighting]Matrix
	bags      []Bag
}

const mostUnpacked = 1 << 15

// New unpacks the vectors of the text's repeated words.
func New(t *text.Text, model *vectors.Model) *Space {
	s := &Space{Text: t, Model: model, slots: make([]int32, len(t.Words)), sentences: map[Weighting]Matrix{}}
	s.unknown = typicalCoordinate(model)
	rows := 0
	for id, w := range t.Words {
		s.slots[id] = -1
		if w.Count > 1 && rows < mostUnpacked {
			s.slots[id] = int32(rows)
			rows++
		}
	}
	s.unpacked = NewMatrix(rows, model.Dims())
	for id, slot := range s.slots {
		if slot >= 0 {
			s.Unpack(t.Words[id], s.unpacked.Row(int(slot)))
		}
	}
	return s
}

// typicalCoordinate returns the root mean square coordinate of a few words from across the model.
func typicalCoordinate(model *vectors.Model) float32 {
	const samples = 16
	v, sum := make([]float32, model.Dims()), 0.0
	for i := range samples {
		model.Vector(i*model.Len()/samples, v)
		sum += float64(kernel.Dot(v, v))
	}
	return float32(math.Sqrt(sum / samples / float64(len(v))))
}

// Word returns the vector of the text's word id. It may be written to scratch, which has the model's
// size, and must not be changed.
func (s *Space) Word(id int32, scratch []float32) []float32 {
	if slot := s.slots[id]; slot >= 0 {
		return s.unpacked.Row(int(slot))
	}
	s.Unpack(s.Text.Words[id], scratch)
	return scratch
}

// Unpack writes the vector of any word to dst. A word outside the vocabulary gets random signs seeded
// by its stem, so that it matches itself and little else. So does every word of a foreign text, where
// a spelling that the model knows is a false friend.
func (s *Space) Unpack(w text.Word, dst []float32) {
	if w.Row >= 0 && !s.Text.Foreign {
		s.Model.Vector(int(w.Row), dst)
		return
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(w.Root))
	random, bits, signs := sgd.Rand(hash.Sum64()), uint64(0), [2]float32{s.unknown, -s.unknown}
	for i := range dst {
		if i%64 == 0 {
			bits = random.Uint64()
		}
		dst[i] = signs[bits&1]
		bits >>= 1
	}
}

// Probability returns how common w is in the language: the model's figure, or a guess if it has none.
func (s *Space) Probability(w text.Word) float64 {
	const foreignStopWord, rareWord = 1e-2, 1e-7
	switch {
	case s.Text.Foreign && w.Stop:
		return foreignStopWord
	case s.Text.Foreign || w.Row < 0:
		return rareWord
	}
	return s.Model.Frequency(int(w.Row))
}

// cancelled looks at the context once in a while, as i counts up.
func cancelled(ctx context.Context, i int) bool { return i%256 == 0 && ctx.Err() != nil }
