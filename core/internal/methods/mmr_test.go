package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// The cosines are 0.6 and 0.8, both with the middle sentence. The rest is as in TestLinBilmes2010.
func TestMMR(t *testing.T) {
	wantPicks(t, "Hot. Warm. Mild.", core.Options{Method: "mmr", Words: 2, Model: weather(t)}, picks{1: 1.4, 0: -5.4})
}
