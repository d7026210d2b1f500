package methods_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/modeltest"
)

// These are the kinds of input that users have reported to trip other summarizers.
func TestEveryMethodOnAwkwardInput(t *testing.T) {
	const icy = "The road is icy. "
	cases := []struct {
		name      string
		documents []core.Document
		ratio     float64
		asked     int
		want      int
		notice    string
	}{
		{"a ratio that rounds to nothing", single("Bees need water. They cool the hive with it. A shallow dish works. Add stones to it."), 0.2, 0, 1, ""},
		{"one sentence", single("The lock gate opens at six."), 0, 3, 1, ""},
		{"only stop words", single("It is what it is. So be it. And then?"), 0, 1, 1, "Few words"},
		{"unknown words", single("Zxqv plorth. Wibnak trelm."), 0, 1, 1, "Few words"},
		{"repeats", single(icy + icy + icy + "Buses run late."), 0, 2, 2, ""},
		{"repeats across documents", []core.Document{{Text: icy}, {Text: icy}, {Text: icy + "Buses run late."}}, 0, 3, 2, ""},
		{"nothing but repeats", single(icy + icy + icy), 0, 2, 1, ""},
		{"an empty document", []core.Document{{}, {Text: pets}, {Text: " "}}, 0, 2, 2, ""},
		{"forms of one word", single("Others were using it. USING it helped. The other uses failed."), 0, 2, 2, ""},
	}
	everyMethod(t, true, func(t *testing.T, o core.Options) {
		for _, c := range cases {
			o.Ratio, o.Sentences = c.ratio, c.asked
			result := summarize(t, c.documents, o)
			err := checkSummary(c.documents, prepare(t, c.documents).Units(), o, result)
			if err != nil || len(result.Sentences) != c.want || !strings.Contains(strings.Join(result.Notices, " "), c.notice) {
				t.Errorf("%s: got %+v, %v", c.name, result, err)
			}
		}
	})
}

func TestEveryMethodBreaksTiesByPosition(t *testing.T) {
	everyMethod(t, false, func(t *testing.T, o core.Options) {
		o.Sentences = 1
		for _, text := range []string{"It is what it is. So be it. And then?", "Zxqv plorth. Wibnak trelm."} {
			best := summarize(t, single(text), o).Sentences[0]
			without := o
			without.Exclude = []core.Ref{{Start: best.Start}}
			if next := summarize(t, single(text), without).Sentences[0]; next.Score == best.Score && next.Start < best.Start {
				t.Errorf("%q was taken over %q, which scores the same", best.Text, next.Text)
			}
		}
	})
}

func TestEveryMethodRepeatsItself(t *testing.T) {
	boats := single("Red boats float. Blue boats float. Green boats float.")
	everyMethod(t, false, func(t *testing.T, o core.Options) {
		o.Sentences = 1
		first := summarize(t, boats, o).Summary
		for range 100 {
			if got := summarize(t, boats, o).Summary; got != first {
				t.Fatalf("got %q, and at first %q", got, first)
			}
		}
	})
}

var pageRankMethods = []string{"textrank", "lexrank", "textrank-w2v", "textrank-tfidf", "textrank-sif"}

func TestPageRankWithNegativeCosines(t *testing.T) {
	model := modeltest.New(t, "hot 1 0\ncold -1 0\nmild 0 1")
	for _, method := range pageRankMethods {
		sum := 0.0
		for _, s := range summarize(t, single("Hot. Cold. Mild."), core.Options{Method: method, Sentences: 3, Model: model}).Sentences {
			sum += math.Abs(s.Score)
		}
		if !(math.Abs(sum-1) < 1e-4) {
			t.Errorf("%s: the ranks sum to %v", method, sum)
		}
	}
}

func TestPageRankIsNotLead(t *testing.T) {
	const last = "A blocked gutter makes the roof leak."
	for _, method := range pageRankMethods {
		got := summarize(t, single("Lunch was late. The roof leaks. The gutter is blocked. "+last), core.Options{Method: method, Sentences: 1})
		if got.Summary != last {
			t.Errorf("%s: got %q", method, got.Summary)
		}
	}
}

func liveMB() float64 {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc) / (1 << 20)
}

func TestEveryMethodOnALongText(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	var text strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&text, "Sensor %d read %d units at gate %d.\n", i%101, i%97, i%13)
	}
	documents := single(text.String())
	p := prepare(t, documents)
	units := p.Units()
	everyMethod(t, false, func(t *testing.T, o core.Options) {
		o.Pin = []core.Ref{{Start: units[77_777].Start}}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result, err := p.Summarize(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		// All that was allocated bounds the peak. The matrix of all pairs would take 40,000 MB.
		if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 1000 {
			t.Errorf("allocated %d MB", allocated)
		}
		if err := checkSummary(documents, units, o, result); err != nil {
			t.Error(err)
		}
	})
}

func TestShortlistSpansTheTextAndKeepsAnswers(t *testing.T) {
	var text strings.Builder
	for i := range 2500 {
		fmt.Fprintf(&text, "Sensor %d read %d units.\n", i, i%97)
	}
	const answer = "Frost damaged the orchard."
	got := summarize(t, single(text.String()+answer), core.Options{Method: "textrank", Query: "frost", Sentences: 2200})
	noticed := slices.ContainsFunc(got.Notices, func(n string) bool { return strings.Contains(n, "shortlist") })
	if len(got.Sentences) != 2200 || !strings.Contains(got.Summary, answer) || !noticed {
		t.Errorf("got %d sentences and the notices %q", len(got.Sentences), got.Notices)
	}
}

func TestEveryMethodStaysFlatOverManyCalls(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	p := prepare(t, single(pets))
	everyMethod(t, false, func(t *testing.T, o core.Options) {
		before := liveMB()
		for i := range 1000 {
			o.Query = fmt.Sprint("cats ", i)
			if _, err := p.Summarize(t.Context(), o); err != nil {
				t.Fatal(err)
			}
		}
		if grown := liveMB() - before; grown > 0.5 {
			t.Errorf("grew by %.1f MB", grown)
		}
		runtime.KeepAlive(p)
	})
}
