package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// "Warm" brings "hot" (three times) to 0.89443, "cold" to 1.78885, "mild" to 0.63246 and itself to 0.
// The first sentence would then gain 2.68328 and the second 2.42131, which is more for its length.
func TestEmbDistWord(t *testing.T) {
	o := core.Options{Method: "embdist-word", Sentences: 2, Model: weather(t)}
	wantPicks(t, "Hot, hot, hot. Cold, mild. Warm.", o, picks{2: 6.89540, 1: 2.42131})
}
