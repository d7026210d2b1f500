package core_test

import (
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

func article(t *testing.T) []core.Document {
	t.Helper()
	data, err := os.ReadFile("testdata/article.txt")
	if err != nil {
		t.Fatal(err)
	}
	return []core.Document{{Text: string(data)}}
}

func hasNotice(r *core.Result, phrase string) bool {
	return slices.ContainsFunc(r.Notices, func(n string) bool { return strings.Contains(n, phrase) })
}

func TestBadOptionsNameTheOption(t *testing.T) {
	documents := article(t)
	start := strings.Index(documents[0].Text, "Storms breached")
	for _, c := range []struct {
		options core.Options
		want    string
	}{
		{core.Options{Words: 10, Ratio: 0.5}, "words: give only one"},
		{core.Options{Sentences: -1}, "sentences: -1"},
		{core.Options{Ratio: 20}, "ratio: 20"},
		{core.Options{Ratio: math.NaN()}, "ratio: NaN"},
		{core.Options{Method: "best"}, `method: "best" is not one of auto,`},
		{core.Options{Method: "lead", Embedding: "sif"}, "mmr"},
		{core.Options{Method: "mmr", Similarity: "near"}, `similarity: "near"`},
		{core.Options{Method: "tse", Weights: []float64{1, 2}}, "weights: give three"},
		{core.Options{Query: strings.Repeat("a", 10_001)}, "query: it has 10001 bytes"},
		{core.Options{Pin: []core.Ref{{Document: 1}}}, "pin: there is no sentence"},
		{core.Options{Pin: []core.Ref{{Start: start}}, Exclude: []core.Ref{{Start: start + 3}}}, "also excluded"},
	} {
		options, _ := models.Fill(c.options)
		_, err := core.Summarize(t.Context(), documents, options)
		if usage := new(core.OptionError); !errors.As(err, &usage) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want bad usage with %q", err, c.want)
		}
	}
}

func TestBadDocumentsNameTheCause(t *testing.T) {
	for want, documents := range map[string][]core.Document{
		"empty":                 {{Text: " \n…\n"}},
		"limit is 1000":         make([]core.Document, core.MaxDocuments+1),
		"limit is 16 MB":        {{Text: strings.Repeat("a", core.MaxTextBytes)}, {Text: "b"}},
		"a.txt: the text is no": {{Name: "a.txt", Text: "caf\xe9"}},
		"outside the text":      {{Text: "Short.", Blocks: []core.Block{{End: 7}}}},
		"inside a character":    {{Text: "Café", Blocks: []core.Block{{End: 4}}}},
		"unknown kind":          {{Text: "Short.", Blocks: []core.Block{{Kind: "poem", End: 6}}}},
	} {
		_, err := core.Prepare(t.Context(), documents, models.General())
		if usage := new(core.OptionError); err == nil || errors.As(err, &usage) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want bad input with %q", err, want)
		}
	}
}

func TestDefaultLengthIsAFifthWithinBounds(t *testing.T) {
	for sentences, want := range map[int]int{20: 40, 100: 100, 400: 250} {
		var text strings.Builder
		for i := range sentences {
			text.WriteString("Gate " + strings.Repeat("x", 1+i%20) + strings.Repeat("y", i/20) + " opens at six. ")
		}
		if r := summarizeShipped(t, []core.Document{{Text: text.String()}}, core.Options{Method: "LEAD"}); r.Words != want || r.SourceWords != 5*sentences {
			t.Errorf("%d words of %d, want %d", r.Words, r.SourceWords, want)
		}
	}
}

func TestSentencesKnowTheirHeadingAndPage(t *testing.T) {
	const text = "Tides\n\nThe spring tide comes\n\nat full moon. Neaps are weak.\n\nx = 1"
	at := func(s string) int { return strings.Index(text, s) }
	r := summarizeShipped(t, []core.Document{{Text: text, Blocks: []core.Block{
		{Kind: core.KindHeading, End: 5, Page: 1},
		{Kind: core.KindParagraph, Start: at("The"), End: at("\n\nat"), Page: 1},
		{Kind: core.KindParagraph, Start: at("at full"), End: at("\n\nx"), Page: 2, Continues: true},
		{Kind: core.KindAside, Start: at("x ="), End: len(text), Page: 2},
	}}}, core.Options{Sentences: 5})
	if r.Summary != "The spring tide comes at full moon.\nNeaps are weak." ||
		r.Sentences[0].Page != 1 || r.Sentences[1].Page != 2 || r.Sentences[1].Heading != "Tides" {
		t.Errorf("%+v", r)
	}
}

func TestPinsOutlastTheBudgetAndStrikesTakeRepeatsAlong(t *testing.T) {
	documents := []core.Document{{Text: "The road is icy. Buses run late today."}, {Text: "THE ROAD IS ICY. Schools stay open."}}
	r := summarizeShipped(t, documents, core.Options{Words: 2, Pin: []core.Ref{{Start: 20}}})
	if r.Summary != "Buses run late today." || !r.Sentences[0].Pinned || !hasNotice(r, "pinned") {
		t.Errorf("pinned: %+v", r)
	}
	r = summarizeShipped(t, documents, core.Options{Sentences: 4, Exclude: []core.Ref{{}}})
	if r.Summary != "Buses run late today.\nSchools stay open." {
		t.Errorf("struck out: %+v", r)
	}
}

func TestPreparedTextIsSafeToShare(t *testing.T) {
	p := prepareAll(t, article(t))
	options, _ := models.Fill(core.Options{})
	want := answer(t, p, options).Summary
	var callers sync.WaitGroup
	for _, query := range []string{"", "cost", "", "fishermen"} {
		callers.Go(func() {
			o := options
			o.Query = query
			if r, err := p.Summarize(t.Context(), o); err != nil || query == "" && r.Summary != want {
				t.Errorf("%q: %v, %v", query, r, err)
			}
		})
	}
	callers.Wait()
}
