package core_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
)

var focusedMethods = []string{"tse", "tfidf", "word2vec", "pv", "twe", "lda", "snmf"}

// answer also checks that the result is there, and finite.
func answer(t *testing.T, p *core.Prepared, o core.Options) *core.Result {
	t.Helper()
	result, err := p.Summarize(t.Context(), o)
	if err != nil {
		t.Fatalf("%s: %v", o.Method, err)
	}
	if result.Summary == "" || slices.ContainsFunc(result.Sentences, func(s core.Sentence) bool { return !(math.Abs(s.Score) < 1e3) }) {
		t.Fatalf("%s gave %+v", o.Method, result)
	}
	return result
}

func TestFocusedMethodsAnswerTheQuestion(t *testing.T) {
	p := prepareAll(t, town(t))
	for _, method := range focusedMethods {
		if got := answer(t, p, core.Options{Method: method, Query: "Where do frogs breed?", Sentences: 1}); !strings.HasPrefix(got.Summary, "Rare frogs") {
			t.Errorf("%s answered %q", method, got.Summary)
		}
	}
}

func TestTSEAnswersByMeaning(t *testing.T) {
	result := answer(t, prepareAll(t, town(t)), core.Options{Method: "tse", Query: "education", Sentences: 3})
	if slices.ContainsFunc(result.Sentences, func(s core.Sentence) bool { return s.Document != 2 }) {
		t.Errorf("not all of this is on the school: %q", result.Summary)
	}
}

func TestEveryPartOfAQuestionIsCovered(t *testing.T) {
	p := prepareAll(t, town(t))
	for _, query := range []string{
		"How much electricity will the dam's hydroelectric turbines give the grid? What about otters? Where are exams held?",
		"electricity from the dam's hydroelectric turbines, otters and exams",
		"ELECTRICITY FROM HYDROELECTRIC TURBINES AS WELL AS OTTERS\r\nEXAMS",
	} {
		for _, method := range focusedMethods {
			for _, o := range []core.Options{{Sentences: 3}, {Words: 40}} {
				o.Method, o.Query = method, query
				got := answer(t, p, o).Summary
				if !strings.Contains(got, "electric") || !strings.Contains(got, "Otters") || !strings.Contains(got, "exams") {
					t.Errorf("%s answered %q with %q", method, query, got)
				}
			}
		}
	}
}

func TestAPartThatTheTextLacksGetsANotice(t *testing.T) {
	result := answer(t, prepareAll(t, town(t)), core.Options{Method: "tse", Query: "Where do salmon spawn, and who is Beethoven?"})
	if len(result.Notices) != 1 || !strings.Contains(result.Notices[0], "“beethoven”") {
		t.Errorf("notices: %q", result.Notices)
	}
}

func TestFocusedMethodsPutOffNearRepeatsAndScraps(t *testing.T) {
	documents := append(town(t), core.Document{Text: "Rare frogs also breed in marshes along this valley. More on frogs."})
	got := answer(t, prepareAll(t, documents), core.Options{Method: "tse", Query: "rare frogs", Sentences: 3}).Summary
	if strings.Count(got, "frogs") != 1 {
		t.Errorf("got %q", got)
	}
}

func TestSNMFDrawsOnEveryCluster(t *testing.T) {
	p := prepareAll(t, []core.Document{{Text: `Bees make honey in hives. Honey feeds bees in winter. Hives shelter bees and honey.
Trains run on rails between stations. Stations serve trains daily. Rails carry trains past stations.`}})
	got := answer(t, p, core.Options{Method: "snmf", Query: "honey", Topics: 2, Sentences: 2}).Summary
	if !strings.Contains(got, "oney") || !strings.Contains(got, "rains") {
		t.Errorf("got %q", got)
	}
}

func TestWeightsChooseAmongTheTerms(t *testing.T) {
	p := prepareAll(t, town(t))
	with := func(weights ...float64) string {
		return answer(t, p, core.Options{Method: "tse", Query: "million", Sentences: 4, Weights: weights}).Summary
	}
	words, meaning, topic := with(1, 0, 0), with(0, 1, 0), with(0, 0, 1)
	if words == meaning || meaning == topic || strings.Count(words, "million") != 3 {
		t.Errorf("by words %q, by meaning %q, by topic %q", words, meaning, topic)
	}
	if with(3e38, 3e38, 3e38) != with(1, 1, 1) {
		t.Error("only the ratio of the weights should count")
	}
}

func TestTrainingOnPoorText(t *testing.T) {
	for _, c := range []struct{ text, query, notice string }{
		{"The lock gate opens at six.", "gate", "too few"},
		{"Bees need water. Trains run late.", "", "too few"},
		{strings.Repeat("The road is icy. ", 30), "road", "too few"},
		{"It is what it is. So be it. And then?", "lock", "recognised"},
		{town(t)[0].Text, "what is it, and why?", "common words"},
		{town(t)[0].Text, "zxqv plorth", "does not seem to cover"},
	} {
		p := prepareAll(t, []core.Document{{Text: c.text}})
		for _, o := range []core.Options{
			{Method: "tse", Topics: 100}, {Method: "lda", Topics: 100}, {Method: "snmf", Topics: 100}, {Method: "twe", Topics: 100},
			{Method: "tse"}, {Method: "pv"},
			{Method: "mmr", Embedding: "tse"}, {Method: "textrank", Embedding: "pv"}, {Method: "kageback", Embedding: "twe"},
		} {
			o.Query = c.query
			if notices := answer(t, p, o).Notices; !strings.Contains(strings.Join(notices, " "), c.notice) {
				t.Errorf("%s on %.30q: notices %q", o.Method+o.Embedding, c.text, notices)
			}
		}
	}
}

func TestMethodsThatTrainDoSoOnceAndCanBeCancelled(t *testing.T) {
	for _, method := range []string{"tse", "pv", "twe", "lda", "snmf"} {
		p := prepareAll(t, town(t))
		ctx, cancel := context.WithCancel(t.Context())
		_, err := p.Summarize(ctx, core.Options{Method: method, Progress: func(float64) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", method, err)
		}
		var progress []float64
		o := core.Options{Method: method, Query: "salmon", Progress: func(done float64) { progress = append(progress, done) }}
		answer(t, p, o)
		if !slices.IsSorted(progress) || !slices.Contains(progress, 1) {
			t.Errorf("%s: progress went %v", method, progress)
		}
		progress, o.Query = nil, "the cost of the school"
		second := answer(t, p, o)
		if progress != nil {
			t.Errorf("%s trained again", method)
		}
		if answer(t, prepareAll(t, town(t)), o).Summary != second.Summary {
			t.Errorf("%s: an earlier question changed the answer", method)
		}
	}
}
