package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// AA' has the blocks [9 3; 3 2] and [1], so its eigenvalues are 10.1098, 1 and 0.8902. Only the first is
// above a quarter of the largest. Its vector is (0.93788, 0.34695, 0), and its root 3.17959.
func TestLSA(t *testing.T) {
	wantPicks(t, "Cats, cats, cats! Cats purr. It rains.", core.Options{Method: "lsa", Sentences: 3}, picks{0: 2.98208, 1: 1.10316, 2: 0})
}
