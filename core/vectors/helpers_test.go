package vectors

import (
	"math"
	"strings"
	"testing"

	"github.com/pith/pith/core/internal/kernel"
)

const plants = "fern 0.1 0.2 0.9\nmoss 0.3 0.4 0.8\nkelp -0.7 0.1 0\ncafé 0 0 0\n"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func table(t testing.TB, text string) *Table {
	t.Helper()
	table, _, err := Read(strings.NewReader(text), 0)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func modelFile(t testing.TB, text string) []byte {
	t.Helper()
	return must(Encode(table(t, text), EncodeOptions{Bits: 8}))
}

func vectorOf(t *testing.T, m *Model, word string) []float32 {
	t.Helper()
	i, ok := m.Lookup(word)
	if !ok || m.Word(i) != word {
		t.Fatalf("%q is not in the model", word)
	}
	v := make([]float32, m.Dims())
	m.Vector(i, v)
	return v
}

func frequencyOf(m *Model, word string) float64 {
	i, _ := m.Lookup(word)
	return m.Frequency(i)
}

func cosine(a, b []float32) float64 { return float64(kernel.Dot(unit(a), unit(b))) }

// near allows for 8-bit codes and a bfloat16 scale.
func near[T float32 | float64](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= 0.01) {
			t.Errorf("%s = %v, want %v", what, got, want)
			return
		}
	}
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got the error %v, want one with %q", err, phrase)
	}
}
