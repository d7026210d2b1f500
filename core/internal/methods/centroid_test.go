package methods_test

import (
	"testing"

	"github.com/pith/pith/core"
)

// In units of log 2 the centroid has 3 for "dogs" and 2 for the other words, so C is 4/8, 7/8 and 8/8.
// With P and F the scores are 2.5, 1.72424 and 1.33333. The second then loses 2.5 * 2/5 for sharing "cats".
// As its cluster's second sentence, the last counts half.
func TestCentroid(t *testing.T) {
	wantPicks(t, pets, core.Options{Method: "centroid", Sentences: 2}, picks{0: 2.5, 2: 0.66667})
}

// Each document is one sentence, which scores about 3. The first two form a cluster, whose quotient starts at 2.
func TestCentroidCoversEveryTopic(t *testing.T) {
	documents := []core.Document{{Text: "Cats purr."}, {Text: "Cats hunt."}, {Text: "Rain floods roads."}}
	got := summarize(t, documents, core.Options{Method: "centroid", Sentences: 2})
	if got.Summary != "Cats purr.\nRain floods roads." || got.Sentences[0].Score != 6 || got.Sentences[1].Score != 3 {
		t.Errorf("got %+v", got.Sentences)
	}
}
