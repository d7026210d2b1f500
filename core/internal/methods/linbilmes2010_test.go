package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The middle sentence cuts both edges. The first then cuts its edge no longer, and pays 4 times for it in
// each direction: -9 * 0.18257, which is the smaller loss.
func TestLinBilmes2010(t *testing.T) {
	wantPicks(t, pets, core.Options{Method: "lin-bilmes-2010", Words: 6}, picks{1: 0.47125, 0: -1.64317})
}
