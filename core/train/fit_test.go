package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/rouge"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/internal/modeltest"
)

const weatherVectors = "storms 1 0 0\nflood 1 0.2 0\nroads 0.8 0 0.3\ncats 0 1 0\nchase 0 0.8 0.4\nmice 0.1 1 0\ncooks 0 0 1\nbake 0 0.2 1\nbread 0.2 0 1"

// weatherCases have three sentences in any order, and the one about the weather is their summary.
func weatherCases(n int) []eval.Case {
	random := rand.New(rand.NewPCG(1, 2))
	cases := make([]eval.Case, n)
	for i := range cases {
		sentences := []string{"Storms flood the roads.", "Cats chase the mice.", "Cooks bake the bread."}
		random.Shuffle(3, func(a, b int) { sentences[a], sentences[b] = sentences[b], sentences[a] })
		cases[i] = eval.Case{
			ID: fmt.Sprint(i), Words: 4, References: []string{"Storms flood roads."},
			Documents: []core.Document{{Text: strings.Join(sentences, " ")}, {}},
		}
	}
	return cases
}

func fitWeather(t *testing.T, o FitOptions) []byte {
	t.Helper()
	data, err := Fit(t.Context(), [][]eval.Case{weatherCases(15), nil, weatherCases(10)}, o)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestFittedRNNPicksWhatTheReferencesDo(t *testing.T) {
	model := modeltest.New(t, weatherVectors)
	ranker, err := core.OpenRanker(fitWeather(t, FitOptions{Method: "RNN", Model: model}))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range weatherCases(10) {
		result, err := core.Summarize(t.Context(), c.Documents, core.Options{Method: "rnn", Sentences: 1, Model: model, Ranker: ranker})
		if err != nil || result.Summary != "Storms flood the roads." {
			t.Fatalf("%s: %+v, %v", c.Documents[0].Text, result, err)
		}
	}
}

func TestNetworksAreSeededAndTiedToTheirModel(t *testing.T) {
	model, other := modeltest.New(t, weatherVectors), modeltest.New(t, "storms 0 1 0\ncats 1 0 0")
	for kind, options := range map[string]core.Options{"rnn": {Method: "rnn"}, "rae": {Method: "kageback", Embedding: "rae"}} {
		var progress []float64
		data := fitWeather(t, FitOptions{Method: kind, Model: model, Seed: 1, Progress: func(done float64) { progress = append(progress, done) }})
		if !slices.IsSorted(progress) || len(progress) < 10 || progress[len(progress)-1] != 1 {
			t.Errorf("%s: progress %v", kind, progress)
		}
		if !bytes.Equal(data, fitWeather(t, FitOptions{Method: kind, Model: model, Seed: 1})) {
			t.Errorf("%s: one seed gave two files", kind)
		}
		if bytes.Equal(data, fitWeather(t, FitOptions{Method: kind, Model: model, Seed: 2})) {
			t.Errorf("%s: two seeds gave one file", kind)
		}
		var err error
		if options.Ranker, err = core.OpenRanker(data); err != nil {
			t.Fatal(err)
		}
		options.Model = model
		if _, err := core.Summarize(t.Context(), weatherCases(1)[0].Documents, options); err != nil {
			t.Errorf("%s: %v", kind, err)
		}
		options.Model = other
		if _, err := core.Summarize(t.Context(), weatherCases(1)[0].Documents, options); err == nil || !strings.Contains(err.Error(), "other word vectors") {
			t.Errorf("%s with another model: %v", kind, err)
		}
	}
}

func TestFitRefuses(t *testing.T) {
	model := modeltest.New(t, weatherVectors)
	unanswered, unknown := weatherCases(fewestCases), weatherCases(fewestCases)
	unanswered[7].References, unanswered[7].Source = []string{" "}, "ours.jsonl, line 8"
	for i := range unknown {
		unknown[i].Documents = []core.Document{{Text: "Zxqv plorth."}}
	}
	for _, c := range []struct {
		cases   []eval.Case
		options FitOptions
		want    string
	}{
		{weatherCases(fewestCases - 1), FitOptions{Model: model}, "there are 19, and at least 20"},
		{nil, FitOptions{Method: "rae", Model: model}, "there are 0"},
		{unanswered, FitOptions{Method: "rnn", Model: model}, `ours.jsonl, line 8: rnn learns from "references"`},
		{unknown, FitOptions{Method: "rnn", Model: model}, "too little to learn from"},
		{unknown, FitOptions{Method: "rae", Model: model}, "too little to learn from"},
		{unknown, FitOptions{Method: "lead", Model: model}, "rnn, rae"},
		{unknown, FitOptions{}, "model: none is set"},
	} {
		if _, err := Fit(t.Context(), [][]eval.Case{c.cases}, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	if _, err := Fit(t.Context(), [][]eval.Case{unanswered}, FitOptions{Method: "rae", Model: model}); err != nil {
		t.Errorf("rae needs no references: %v", err)
	}
}

func TestFitStopsWhenCancelled(t *testing.T) {
	for _, f := range fitters {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		_, err := Fit(ctx, [][]eval.Case{weatherCases(30)}, FitOptions{Method: f.name, Model: modeltest.New(t, weatherVectors)})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", f.name, err)
		}
	}
}

func TestROUGELabelsGoByThirds(t *testing.T) {
	var sentences []text.Sentence
	for _, s := range []string{"Lunch was late.", "Dam the holds.", "The dam holds.", "A dam.", "The dam leaks badly.", "Rain fell."} {
		sentences = append(sentences, text.Sentence{Unit: text.Unit{Text: s}})
	}
	// A shared pair outranks any number of shared words.
	got, want := rougeLabels(&rouge.Vocabulary{}, sentences, []string{"The dam holds."}), []float32{0, 0.5, 1, 0.5, 1, 0}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFitKeepsToTheBlocksOfADocument(t *testing.T) {
	const aside = "Mice chase storms.\n\n"
	cases := weatherCases(fewestCases)
	for _, c := range cases {
		d := &c.Documents[0]
		d.Text = aside + d.Text
		d.Blocks = []core.Block{{Kind: core.KindAside, End: len(aside)}, {Start: len(aside), End: len(d.Text)}}
	}
	for _, method := range []string{"rnn", "rae"} {
		o := FitOptions{Method: method, Model: modeltest.New(t, weatherVectors)}
		got, want := must(Fit(t.Context(), [][]eval.Case{cases}, o)), must(Fit(t.Context(), [][]eval.Case{weatherCases(fewestCases)}, o))
		if !bytes.Equal(got, want) {
			t.Errorf("%s learned from an aside", method)
		}
	}
}
