package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// Of ten content words, "cats", "chase" and "birds" occur twice and weigh 0.2. So they and {cats, chase}
// are the frequent itemsets, each with a support of 0.4. The third sentence adds nothing to the first.
func TestItemsets(t *testing.T) {
	const text = "Cats chase dogs. Birds sing. Cats chase vans. Birds nest."
	wantPicks(t, text, core.Options{Method: "itemsets", Sentences: 2}, picks{0: 1.2, 1: 0.4})
}
