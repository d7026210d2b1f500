package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

func TestLeadTakesTurnsAmongDocuments(t *testing.T) {
	documents := []core.Document{{Text: "Cats purr. Cats hunt. Cats nap."}, {Text: "Rain fell. Roads flooded."}}
	if got := summarize(t, documents, core.Options{Method: "lead", Sentences: 3}).Summary; got != "Cats purr.\nCats hunt.\nRain fell." {
		t.Errorf("got %q", got)
	}
}
