package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The graph is a path, as in TestTextRank. The ends share 0.85*0.48649 as 0.18257 is to 0.28868.
func TestLexRank(t *testing.T) {
	wantPicks(t, pets, core.Options{Method: "lexrank", Sentences: 3}, picks{0: 0.21021, 1: 0.48649, 2: 0.30331})
}
