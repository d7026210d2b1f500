package topical

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
)

// Each of three documents has its own 40 words. A query of one word should get better at finding the sentences of
// its document even where they lack that word, which the random starting vectors cannot do.
func TestWordModelsLearnWhichWordsGoTogether(t *testing.T) {
	const perDocument = 60
	space := madeUp(t, 3, perDocument, func(d int, r *rand.Rand) string { return fmt.Sprint("word", 40*d+r.IntN(40)) })
	type fit func(Training) (embed.Matrix, func([]text.Word) []float32)
	for name, fit := range map[string]fit{
		"pv": func(training Training) (embed.Matrix, func([]text.Word) []float32) {
			m, err := FitPV(t.Context(), space, training)
			if err != nil {
				t.Fatal(err)
			}
			return m.Sentences, m.Embed
		},
		"twe": func(training Training) (embed.Matrix, func([]text.Word) []float32) {
			m, err := FitTWE(t.Context(), space, training)
			if err != nil {
				t.Fatal(err)
			}
			return m.Sentences, m.Embed
		},
	} {
		wins := func(epochs int) (share float64) {
			sentences, embedQuery := fit(Training{Topics: 3, Epochs: epochs})
			for word := range 40 {
				query := space.Text.Parse(fmt.Sprint("word", word))
				v := embedQuery(query)
				if !slices.Equal(v, embedQuery(query)) {
					t.Fatalf("%s: embedding a query changed the model", name)
				}
				for i := range perDocument {
					if kernel.Dot(v, sentences.Row(i)) > kernel.Dot(v, sentences.Row(perDocument+i)) {
						share += 1.0 / 40 / perDocument
					}
				}
			}
			return share
		}
		if before, after := wins(0), wins(10); after < before+0.12 {
			t.Errorf("%s finds the right document %.2f of the time before training, and %.2f after", name, before, after)
		}
	}
}
