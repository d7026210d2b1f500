package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The middle sentence gains t + 6*sqrt(t/3), where t is its total similarity. By eq. 6.1 that is
// 1 + 0.8 + 0.2. By eq. 6.2, with a largest distance of 2, it is 1 + (1 - 0.89443/2) + (1 - 1.78885/2).
func TestKageback(t *testing.T) {
	for similarity, gain := range map[string]float64{"": 6.89898, "euclidean": 6.11934} {
		o := core.Options{Method: "kageback", Similarity: similarity, Sentences: 1, Model: weather(t)}
		wantPicks(t, "Hot. Warm. Cold.", o, picks{1: gain})
	}
}
