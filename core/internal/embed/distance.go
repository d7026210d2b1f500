package embed

import (
	"math"

	"github.com/pith/pith/core/internal/kernel"
)

// Distance returns the Euclidean distance between two unit vectors. A zero vector counts as at right
// angles to all.
func Distance(a, b []float32) float32 {
	const noise = 1e-6 // the root would swell it, and a vector would not be at 0 from itself
	gap := 1 - kernel.Dot(a, b)
	if gap < noise {
		return 0
	}
	return float32(math.Sqrt(float64(gap + gap)))
}

// UnitWord returns a copy of the vector of the text's word id, scaled to unit length.
func (s *Space) UnitWord(id int32) []float32 {
	v := make([]float32, s.Model.Dims())
	copy(v, s.Word(id, v))
	kernel.Normalize(v)
	return v
}
