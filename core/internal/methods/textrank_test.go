package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The graph is a path, whose middle has the rank (0.05 + 0.85*0.1) / (1 - 0.85²) = 0.48649 whatever the weights.
// Those are 1/(log 2 + log 4) and 2/(log 4 + log 8), so the ends get 0.05 + 0.85*0.48649 * (5/11 and 6/11).
func TestTextRank(t *testing.T) {
	const text = "Cats purr. Cats chase brown dogs. Brown dogs bark at the moon all night."
	wantPicks(t, text, core.Options{Method: "textrank", Sentences: 3}, picks{0: 0.23796, 1: 0.48649, 2: 0.27555})
}

// The same path, with the cosines 0.6 and 0.8 for weights.
func TestTextRankOnVectors(t *testing.T) {
	for _, o := range []core.Options{
		{Method: "textrank-w2v"}, {Method: "textrank-tfidf"}, {Method: "textrank", Embedding: "mean"},
	} {
		o.Sentences, o.Model = 3, weather(t)
		wantPicks(t, "Hot. Warm. Mild.", o, picks{0: 0.22722, 1: 0.48649, 2: 0.28629})
	}
}
