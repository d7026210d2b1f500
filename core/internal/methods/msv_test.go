package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The sentences have 1, 4, 3 and 2 bigrams, and the third's are all in the second. Their squared distances
// from the centroid are 1.5, 1.5, 1 and 2. From the last they are 3, 6 and 5. From the line through the last
// and the second, they are 3 - 2²/6 for the first and 5 - 5²/6 for the third.
func TestMSV(t *testing.T) {
	const text = "Cats purr. Dogs chase red vans daily. Dogs chase red vans. Rain floods roads."
	wantPicks(t, text, core.Options{Method: "msv", Sentences: 3}, picks{3: 1.41421, 1: 2.44949, 0: 1.52753})
}
