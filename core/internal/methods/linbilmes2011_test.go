package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// There is one cluster, and no cap is reached. The total similarities are 1.18257, 1.47125 and 1.28868.
// The middle sentence gains 1.47125 + 6*sqrt(1.47125/3). The first then gains
// 1.18257 + 6*(sqrt(2.65382/3) - sqrt(1.47125/3)): less than the last's 2.84, but more for its length.
func TestLinBilmes2011(t *testing.T) {
	wantPicks(t, pets, core.Options{Method: "lin-bilmes-2011", Words: 6}, picks{1: 5.67303, 0: 2.62401})
}

// Ten sentences share one word and nothing else, so each pair has the cosine
// c = log²(11/10) / (log²(11/10) + log²(11)) = 0.0015774, and each sentence the total t = 1 + 9c.
// A sentence covers itself only up to the cap, t/2, so the first gains t/2 + 9c + 6*sqrt(t/10).
func TestLinBilmes2011CapsCoverage(t *testing.T) {
	const text = "Cats purr. Cats hunt. Cats nap. Cats climb. Cats hiss. Cats jump. Cats eat. Cats hide. Cats play. Cats stare."
	wantPicks(t, text, core.Options{Method: "lin-bilmes-2011", Sentences: 1}, picks{0: 2.43208})
}
