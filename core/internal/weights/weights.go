// Package weights reads and writes the file that holds what `pith fit` learns. docs/formats.md has
// its layout.
package weights

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
)

const (
	magic   = "PITHRANK"
	version = 1
	// MaxBytes bounds a file, and so the memory that reading one takes.
	MaxBytes = 32 << 20
)

// A File is a set of named tensors.
type File struct {
	// Kind is "auto", "rnn" or "rae".
	Kind string `json:"kind"`
	// Space names the word vectors that the weights are tied to, if any.
	Space   string   `json:"space,omitempty"`
	Tensors []Tensor `json:"tensors"`
}

// A Tensor is a matrix. It is stored as 16-bit integers under one scale.
type Tensor struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`
	Cols int    `json:"cols"`
	// Inputs names the feature that each row weighs, so that a file outlives changes to their number and order.
	Inputs []string  `json:"inputs,omitempty"`
	Data   []float32 `json:"-"`
}

// Tensor returns the tensor of that name. A size of 0 accepts any.
func (f *File) Tensor(name string, rows, cols int) (Tensor, error) {
	for _, t := range f.Tensors {
		if t.Name == name && (rows == 0 || rows == t.Rows) && (cols == 0 || cols == t.Cols) {
			return t, nil
		}
	}
	return Tensor{}, fmt.Errorf("the weights file is corrupt: %q is missing or of the wrong size", name)
}

// Encode returns the file's bytes.
func (f *File) Encode() []byte {
	header, _ := json.Marshal(f) // of strings and integers, so it cannot fail
	le := binary.LittleEndian
	out := le.AppendUint32(le.AppendUint32([]byte(magic), version), uint32(len(header)))
	out = append(out, header...)
	for _, t := range f.Tensors {
		largest := float32(1e-9)
		for _, x := range t.Data {
			largest = max(largest, x, -x)
		}
		scale := largest / math.MaxInt16
		out = le.AppendUint32(out, math.Float32bits(scale))
		for _, x := range t.Data {
			out = le.AppendUint16(out, uint16(int16(math.Round(float64(x/scale)))))
		}
	}
	return le.AppendUint32(out, crc32.ChecksumIEEE(out))
}

var errCorrupt = errors.New("the weights file is cut short or corrupt")

// Decode reads a file.
func Decode(data []byte) (*File, error) {
	const prefix, checksum = len(magic) + 8, 4
	le := binary.LittleEndian
	switch {
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("a weights file may be at most %d MB", MaxBytes>>20)
	case !bytes.HasPrefix(data, []byte(magic)):
		return nil, errors.New("not a weights file from pith fit")
	case len(data) < prefix+checksum:
		return nil, errCorrupt
	case le.Uint32(data[len(magic):]) != version:
		return nil, fmt.Errorf("the weights file is of version %d, and this release reads version %d", le.Uint32(data[len(magic):]), version)
	}
	body, size := data[prefix:len(data)-checksum], uint64(le.Uint32(data[prefix-4:]))
	var f File
	if crc32.ChecksumIEEE(data[:len(data)-checksum]) != le.Uint32(data[len(data)-checksum:]) ||
		size > uint64(len(body)) || json.Unmarshal(body[:size], &f) != nil {
		return nil, errCorrupt
	}
	body = body[size:]
	for i := range f.Tensors {
		t := &f.Tensors[i]
		if t.Rows < 1 || t.Cols < 1 || t.Rows > (len(body)-4)/2/t.Cols || t.Inputs != nil && len(t.Inputs) != t.Rows {
			return nil, errCorrupt
		}
		scale := math.Float32frombits(le.Uint32(body))
		if !(scale >= 0 && scale <= 1) { // larger weights could overflow, and no fit comes near them
			return nil, errCorrupt
		}
		t.Data = make([]float32, t.Rows*t.Cols)
		for k := range t.Data {
			t.Data[k] = float32(int16(le.Uint16(body[4+2*k:]))) * scale
		}
		body = body[4+2*len(t.Data):]
	}
	if len(body) > 0 {
		return nil, errCorrupt
	}
	return &f, nil
}
