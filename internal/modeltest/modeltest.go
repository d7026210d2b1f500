// Package modeltest builds tiny word-vector models for tests.
package modeltest

import (
	"strings"
	"testing"

	"github.com/pith/pith/core/vectors"
)

// File packs lines such as "hot 1 0\ncold -1 0" into a model file at 8 bits.
// The coordinates are kept, to within half a percent of a vector's largest.
func File(t testing.TB, text string) []byte {
	t.Helper()
	table, _, err := vectors.Read(strings.NewReader(text), 0)
	if err != nil {
		t.Fatal(err)
	}
	data, err := vectors.Encode(table, vectors.EncodeOptions{Bits: 8})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// New opens File's result.
func New(t testing.TB, text string) *vectors.Model {
	t.Helper()
	m, err := vectors.Open(File(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}
