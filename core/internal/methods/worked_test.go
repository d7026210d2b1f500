package methods_test

import (
	"math"
	"slices"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/vectors"
	"github.com/pith/pith/internal/modeltest"
	"github.com/pith/pith/models"
)

// pets has the tf-idf vectors (cats 1, purr 2), (cats 1, chase 2, dogs 1) and (dogs 2, bite 2), in units
// of log 2. So the middle sentence has the cosines 1/sqrt(30) = 0.18257 and 2/sqrt(48) = 0.28868.
const pets = "Cats purr. Cats chase dogs. Dogs bite dogs."

// weather is four unit vectors. "Warm" is 0.89443 from "hot", 0.63246 from "mild" and 1.78885 from "cold".
func weather(t *testing.T) *vectors.Model {
	return modeltest.New(t, "hot 1 0\nwarm 0.6 0.8\nmild 0 1\ncold -1 0")
}

func single(text string) []core.Document { return []core.Document{{Text: text}} }

// filled returns the options with the shipped model and weights where they have none.
func filled(t *testing.T, o core.Options) core.Options {
	t.Helper()
	o, err := models.Fill(o)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func summarize(t *testing.T, documents []core.Document, o core.Options) *core.Result {
	t.Helper()
	result, err := core.Summarize(t.Context(), documents, filled(t, o))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// picks are the scores of a summary's sentences, by their number in the text.
type picks map[int]float64

// wantPicks checks a summary against one worked out on paper.
func wantPicks(t *testing.T, text string, o core.Options, want picks) {
	t.Helper()
	tolerance := 1e-4
	if o.Model != nil {
		tolerance = 1e-2 // its vectors are quantized
	}
	o = filled(t, o)
	p, err := core.Prepare(t.Context(), single(text), o.Model)
	if err != nil {
		t.Fatal(err)
	}
	result, err := p.Summarize(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	got, right := picks{}, len(result.Sentences) == len(want)
	for _, s := range result.Sentences {
		i := slices.IndexFunc(p.Units(), func(u core.Unit) bool { return u.Start == s.Start })
		score, wanted := want[i]
		got[i], right = s.Score, right && wanted && math.Abs(s.Score-score) <= tolerance*max(0.3, math.Abs(score))
	}
	if !right {
		t.Errorf("%s %s on %q: got %v, want %v", o.Method, o.Similarity, text, got, want)
	}
}
