// Package vectors holds quantized word vectors: the model in memory, its file
// format, packs that adapt it to a field, and the usual word-vector files.
package vectors

import (
	"errors"
	"fmt"
)

// A Model maps lower-case words to vectors and frequencies. It never changes
// once opened, so any number of goroutines may share it.
type Model struct {
	*file
	pack *overlay // nil unless a pack lies over the file
}

// Open reads a model file. It keeps no reference to data. Packs are opened
// with their base's Apply.
func Open(data []byte) (*Model, error) {
	f, err := decode(data)
	if err != nil {
		return nil, err
	}
	if f.isPack() {
		return nil, errors.New("this is a pack, which opens only over its base model")
	}
	return &Model{file: f}, nil
}

// Len is the number of words. They are numbered from 0 in the order they were
// packed, which is by falling frequency; a pack's new words come last.
func (m *Model) Len() int {
	if m.pack != nil {
		return len(m.pack.frequencies)
	}
	return int(m.head.Words)
}

// Dims is the length of a vector.
func (m *Model) Dims() int { return int(m.head.Dims) }

// Word returns word i.
func (m *Model) Word(i int) string {
	if added := i - int(m.head.Words); added >= 0 {
		return m.pack.words.at(int(m.pack.rows[i]))
	}
	return m.words.at(i)
}

// Lookup returns the number of a word, which must already be lower-case.
func (m *Model) Lookup(word string) (int, bool) {
	i, ok := m.words.find(word)
	if ok || m.pack == nil {
		return i, ok
	}
	if row, ok := m.pack.words.find(word); ok && row < len(m.pack.ids) {
		return int(m.pack.ids[row]), true
	}
	return 0, false
}

// Frequency is the share of running text that is word i.
func (m *Model) Frequency(i int) float64 {
	if m.pack != nil {
		return float64(m.pack.frequencies[i])
	}
	return float64(m.counts.at(i))
}

// Vector writes word i's vector into dst[:Dims()], with the same bits on
// every platform.
func (m *Model) Vector(i int, dst []float32) {
	if m.pack != nil && m.pack.rows[i] >= 0 {
		m.pack.vector(int(m.pack.rows[i]), dst)
		return
	}
	m.vector(i, dst)
}

// Common is the direction that all sentences share, which SIF removes (Arora,
// Liang and Ma 2017). It has unit length, or is zero if the vectors cancel
// out. The caller must not change it.
func (m *Model) Common() []float32 { return m.top().common }

// Space names the coordinate space. Vectors of models with the same Space can
// be compared; a pack shares its base's.
func (m *Model) Space() string { return checksumName(m.head.Space) }

// Info describes the file that a model was opened from: the pack, if it has one.
type Info struct {
	Version  int    `json:"version"`
	Checksum string `json:"checksum"`
	Bytes    int    `json:"bytes"`
	Bits     int    `json:"bits"`
	// Base is the checksum of the model that a pack was made from. Added and
	// Changed count the pack's vectors. All three are zero without a pack.
	Base    string `json:"base,omitempty"`
	Added   int    `json:"added,omitempty"`
	Changed int    `json:"changed,omitempty"`
}

// Info describes the model's file.
func (m *Model) Info() Info {
	h := m.top().head
	info := Info{Version: int(h.Version), Checksum: checksumName(h.Checksum), Bytes: int(h.Size), Bits: int(h.Bits)}
	if m.pack != nil {
		info.Base = checksumName(h.Base)
		info.Added = m.Len() - int(m.head.Words)
		info.Changed = int(h.Vectors) - info.Added
	}
	return info
}

func (m *Model) top() *file {
	if m.pack != nil {
		return m.pack.file
	}
	return m.file
}

func checksumName(sum uint32) string { return fmt.Sprintf("%08x", sum) }
