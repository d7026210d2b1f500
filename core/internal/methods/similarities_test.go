package methods_test

import (
	"strings"
	"testing"

	"github.com/pith/pith/core"
)

// Of two sentences at a distance d, embdist-sentence gives the first the gain 4 - d.
func TestDistances(t *testing.T) {
	for _, c := range []struct {
		similarity, text string
		distance         float64
	}{
		{"cosine", "Hot. Warm.", 0.4},
		{"cosine", "Hot. So.", 2},
		{"euclidean", "Hot. Warm.", 0.89443},
		{"jaccard", "Hot and mild. Hot, warm, cold.", 0.75},
		// Both words are nearest to "warm", but one has to go to "cold": (0.89443 + 1.41421) / 2.
		{"wmd", "Hot, mild. Warm, cold.", 1.15432},
		// Two thirds of "hot" stay, and a third goes to "cold".
		{"wmd", "Hot. Hot, hot, cold.", 0.66667},
	} {
		o := core.Options{Method: "embdist-sentence", Similarity: c.similarity, Sentences: 1, Model: weather(t)}
		wantPicks(t, c.text, o, picks{0: 4 - c.distance})
	}
}

// Sentences on one topic are near and the others far, so the second pick is on the other topic.
func TestLDASimilarityFindsTopics(t *testing.T) {
	const text = `Cats purr and hunt mice. Mice fear cats that hunt. Cats hunt mice and purr loudly. Cats purr at mice today.
		Rain floods roads and rivers. Rivers flood roads in rain. Roads by rivers flood with rain. Rain floods the rivers.`
	got := summarize(t, single(text), core.Options{Method: "embdist-sentence", Similarity: "lda", Sentences: 2}).Sentences
	if !strings.Contains(got[0].Text, "ice") || !strings.Contains(got[1].Text, "ivers") || min(got[0].Score, got[1].Score) < 2 {
		t.Errorf("got %+v", got)
	}
}
