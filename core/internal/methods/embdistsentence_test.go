package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// All start at 2. "Warm" brings them to 0.89443, 0 and 1.78885, and then "cold" has the most to gain.
func TestEmbDistSentence(t *testing.T) {
	o := core.Options{Method: "embdist-sentence", Words: 2, Model: weather(t)}
	wantPicks(t, "Hot. Warm. Cold.", o, picks{1: 3.31672, 2: 1.78885})
}
