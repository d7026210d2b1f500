package methods_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

// everyMethod runs test for each line of the table, and with crossed also for each embedding and each
// similarity of the methods that take them.
func everyMethod(t *testing.T, crossed bool, test func(t *testing.T, o core.Options)) {
	for _, m := range core.Methods() {
		variants := []core.Options{{Method: m.Name}}
		if crossed && slices.Contains(m.Options, "embedding") {
			for _, name := range core.Embeddings() {
				variants = append(variants, core.Options{Method: m.Name, Embedding: name})
			}
		}
		if crossed && slices.Contains(m.Options, "similarity") {
			for _, name := range core.Similarities() {
				variants = append(variants, core.Options{Method: m.Name, Similarity: name})
			}
		}
		for _, o := range variants {
			t.Run(strings.TrimSpace(o.Method+" "+o.Embedding+o.Similarity), func(t *testing.T) { test(t, filled(t, o)) })
		}
	}
}

var vocabulary = strings.Fields(`the the a of and it was in to harbour ferry tide storm crew boats sailed repaired
	council budget voted taxes school roads doctor fever patients tested orchard frost apples ripened 42 zxqv café`)

func randomWords(r *rand.Rand, n int) string {
	words := make([]string, n)
	for i := range words {
		words[i] = vocabulary[r.IntN(len(vocabulary))]
	}
	return strings.Join(words, " ")
}

// randomDocuments have repeated sentences, and some with nothing but stop words.
func randomDocuments(r *rand.Rand, documents, mostSentences int) []core.Document {
	seen := []string{"It was so."}
	list := make([]core.Document, documents)
	for d := range list {
		var text strings.Builder
		for range 1 + r.IntN(mostSentences) {
			sentence := seen[r.IntN(len(seen))]
			if r.IntN(6) > 0 {
				sentence = "The " + randomWords(r, 1+r.IntN(18)) + "."
				seen = append(seen, sentence)
			}
			text.WriteString(sentence + []string{" ", " ", " ", "\n\n"}[r.IntN(4)])
		}
		list[d].Text = text.String()
	}
	return list
}

// randomRequest gives o a budget, and perhaps a query, a pin and an exclusion.
func randomRequest(r *rand.Rand, o core.Options, units []core.Unit) core.Options {
	switch r.IntN(4) {
	case 0:
		o.Words = 1 + r.IntN(80)
	case 1:
		o.Sentences = 1 + r.IntN(12)
	case 2:
		o.Ratio = 1 - r.Float64()
	}
	if r.IntN(2) == 0 {
		o.Query = randomWords(r, 1+r.IntN(4))
	}
	kept, struck := units[r.IntN(len(units))], units[r.IntN(len(units))]
	if r.IntN(2) == 0 {
		o.Pin = []core.Ref{{Document: kept.Document, Start: kept.Start}}
	}
	if r.IntN(2) == 0 && struck.Text != kept.Text {
		o.Exclude = []core.Ref{{Document: struck.Document, Start: struck.Start}}
	}
	return o
}

func TestEveryMethodKeepsItsPromises(t *testing.T) {
	everyMethod(t, true, func(t *testing.T, method core.Options) {
		for seed := range uint64(8) {
			r := rand.New(rand.NewPCG(seed, 4))
			documents := randomDocuments(r, 1+r.IntN(3), []int{2, 10, 10, 70}[seed%4])
			p := prepare(t, documents)
			for range 3 {
				o := randomRequest(r, method, p.Units())
				result, err := p.Summarize(t.Context(), o)
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				if err := checkSummary(documents, p.Units(), o, result); err != nil {
					t.Fatalf("seed %d, %+v: %v\n%+v", seed, o, err, result)
				}
				// Starting afresh also shows that nothing kept from an earlier request has leaked in.
				if again := summarize(t, documents, o); !reflect.DeepEqual(again, result) {
					t.Fatalf("seed %d: a second run gave\n%+v\nand the first\n%+v", seed, again, result)
				}
			}
		}
	})
}

func prepare(t *testing.T, documents []core.Document) *core.Prepared {
	t.Helper()
	p, err := core.Prepare(t.Context(), documents, models.General())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func checkSummary(documents []core.Document, units []core.Unit, o core.Options, result *core.Result) error {
	open, words := map[string]bool{}, 0
	for _, u := range units {
		open[u.Text] = true
	}
	for _, u := range units {
		if slices.Contains(o.Exclude, core.Ref{Document: u.Document, Start: u.Start}) {
			delete(open, u.Text)
		}
	}
	distinct, pins := len(open), 0
	for _, s := range result.Sentences {
		switch {
		case documents[s.Document].Text[s.Start:s.End] != s.Text:
			return fmt.Errorf("%q is not verbatim", s.Text)
		case !open[s.Text]:
			return fmt.Errorf("%q is repeated, excluded or not a sentence", s.Text)
		case math.IsNaN(s.Score) || math.IsInf(s.Score, 0):
			return fmt.Errorf("%q scores %v", s.Text, s.Score)
		case s.Pinned && slices.Contains(o.Pin, core.Ref{Document: s.Document, Start: s.Start}):
			pins++
		}
		delete(open, s.Text)
		words += len(strings.Fields(s.Text))
	}
	budget := min(max(result.SourceWords/5, 40), 250)
	if o.Words > 0 || o.Ratio > 0 {
		budget = o.Words + int(math.Round(o.Ratio*float64(result.SourceWords)))
	}
	switch count := len(result.Sentences); {
	case count == 0:
		return errors.New("the summary is empty")
	case pins != len(o.Pin):
		return errors.New("a pin is lost")
	case o.Sentences > 0 && count != min(o.Sentences, distinct):
		return fmt.Errorf("%d sentences of %d", count, distinct)
	case o.Sentences == 0 && words > budget && (count > 1 || len(result.Notices) == 0):
		return fmt.Errorf("%d words for a budget of %d", words, budget)
	}
	return nil
}

// A countdown is a context that ends once it has been asked a number of times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestEveryMethodCanBeCancelled(t *testing.T) {
	documents := randomDocuments(rand.New(rand.NewPCG(1, 1)), 3, 60)
	everyMethod(t, true, func(t *testing.T, o core.Options) {
		whole := &countdown{t.Context(), math.MaxInt}
		want, err := prepare(t, documents).Summarize(whole, o)
		if err != nil {
			t.Fatal(err)
		}
		looks := math.MaxInt - whole.left
		for _, after := range []int{0, looks / 2, looks - 1} {
			p, ctx := prepare(t, documents), &countdown{t.Context(), after}
			if _, err := p.Summarize(ctx, o); !errors.Is(err, context.Canceled) || ctx.left < -3 {
				t.Fatalf("cancelled after %d looks of %d: got %v, %d looks later", after, looks, err, -ctx.left)
			}
			if got, err := p.Summarize(t.Context(), o); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("the run after a cancelled one gave %+v, %v", got, err)
			}
		}
	})
}
