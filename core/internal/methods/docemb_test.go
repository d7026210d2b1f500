package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The text sums to (1.6, 1.8), and "warm" has the cosine 0.99655 with that. Adding "hot" lowers it to
// 0.92848, and adding "mild" to 0.91915.
func TestDocEmb(t *testing.T) {
	wantPicks(t, "Mild. Warm. Hot.", core.Options{Method: "docemb", Words: 2, Model: weather(t)}, picks{1: 0.99655, 2: -0.06807})
}
