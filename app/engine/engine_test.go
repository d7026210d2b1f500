package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/modeltest"
)

// A page stands in for the browser's, and counts what the engine asks of it.
type page struct {
	handlers worker.Handlers
	files    map[string][]byte
	asked    map[string]int
}

const roof = "Lunch was late. The roof leaks. The gutter is blocked. A blocked gutter makes the roof leak."

func newPage(t testing.TB) *page {
	return &page{newEngine().handlers(), map[string][]byte{
		general.Key: modeltest.File(t, "roof 1 0 0\ngutter 0.9 0.1 0\nlunch 0 0 1\nleaks 0.5 0.5 0"),
		"text":      wire.EncodeDocuments([]wire.Document{{Text: roof}}),
	}, map[string]int{}}
}

func (p *page) call(ctx context.Context, op, args string) (value, data []byte, err *wire.Error) {
	return p.handlers.Answer(ctx, op, &worker.Call{Args: []byte(args), Progress: func(float64) {}, Load: func(f wire.File) ([]byte, error) {
		p.asked[f.Key]++
		if data, ok := p.files[f.Key]; ok {
			return data, nil
		}
		return nil, &wire.Error{Code: wire.CodeLoad, Message: "no " + f.Key}
	}})
}

func ask[T any](t *testing.T, p *page, op, args string) (out T) {
	t.Helper()
	value, _, failure := p.call(t.Context(), op, args)
	if failure != nil {
		t.Fatal(failure)
	}
	if err := json.Unmarshal(value, &out); err != nil {
		t.Fatal(err)
	}
	return out
}

func summaryOf(key string, sentences int) string {
	return fmt.Sprintf(`{"text": {"key": %q}, "options": {"method": "lead", "sentences": %d}}`, key, sentences)
}

func TestATextCrossesOnce(t *testing.T) {
	p := newPage(t)
	for n := 1; n <= 3; n++ {
		if got := ask[wire.Result](t, p, wire.OpSummarize, summaryOf("text", n)); len(got.Sentences) != n {
			t.Errorf("asked for %d sentences, got %+v", n, got)
		}
	}
	_, data, _ := p.call(t.Context(), wire.OpUnits, `{"text": {"key": "text"}}`)
	if units := wire.DecodeUnits(data); len(units) != 4 || units[1] != (wire.Unit{Start: 16, End: 31, Kind: wire.KindSentence}) {
		t.Errorf("got the units %v", units)
	}
	if want := map[string]int{"text": 1, general.Key: 1}; !maps.Equal(p.asked, want) {
		t.Errorf("asked for %v, want %v", p.asked, want)
	}
}

func TestOldTextsAreDroppedAndAskedForAgain(t *testing.T) {
	p := newPage(t)
	const kept = keptTextBytes / lightestText
	use := func(i int) int {
		key := fmt.Sprint(i)
		p.files[key] = p.files["text"]
		ask[wire.Result](t, p, wire.OpSummarize, summaryOf(key, 1))
		return p.asked[key]
	}
	for i := range kept + 1 {
		use(i)
	}
	if second, first := use(1), use(0); second != 1 || first != 2 {
		t.Errorf("the second text crossed %d times and the first %d, want 1 and 2", second, first)
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	p := newPage(t)
	const args = `{"model": {"key": "own", "name": "own.pith"}}`
	if _, _, err := p.call(t.Context(), wire.OpModelInfo, args); err == nil || err.Code != wire.CodeLoad {
		t.Errorf("a missing file gave %v", err)
	}
	p.files["own"] = []byte("nonsense")
	if _, _, err := p.call(t.Context(), wire.OpModelInfo, args); err == nil || !strings.HasPrefix(err.Message, "own.pith: ") {
		t.Errorf("a bad file gave %v", err)
	}
	p.files["own"] = modeltest.File(t, "hot 1 0\ncold -1 0")
	if got := ask[wire.ModelInfo](t, p, wire.OpModelInfo, args); got != (wire.ModelInfo{Words: 2, Dims: 2}) {
		t.Errorf("got %+v", got)
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := p.call(cancelled, wire.OpSummarize, summaryOf("text", 1)); err == nil {
		t.Error("a cancelled call gave a summary")
	}
	ask[wire.Result](t, p, wire.OpSummarize, summaryOf("text", 1))
}

func TestCallsShareOneMakingOfAValue(t *testing.T) {
	c := cache[int]{limit: 1}
	started, release := make(chan struct{}), make(chan struct{})
	go func() {
		_, _ = c.get(t.Context(), "a", func(func(int)) (int, error) {
			close(started)
			<-release
			return 7, nil
		})
	}()
	<-started
	go close(release)
	if got, err := c.get(t.Context(), "a", func(func(int)) (int, error) { return 0, errors.New("made twice") }); got != 7 {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestTrialScoresAgainstAReference(t *testing.T) {
	got := ask[wire.Trial](t, newPage(t), wire.OpTrial,
		`{"text": {"key": "text"}, "options": {"method": "lead", "sentences": 1}, "reference": "Lunch was very late indeed, alas."}`)
	// All 3 words of the summary are among the reference's 6.
	if got.Result.Summary != "Lunch was late." || len(got.Rouge) != 3 || got.Rouge[0].Recall != 0.5 || got.Rouge[0].Precision != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestNeighbours(t *testing.T) {
	p := newPage(t)
	if got := ask[[]wire.Neighbour](t, p, wire.OpNeighbours, `{"word": " Roof", "count": 1}`); len(got) != 1 || got[0].Word != "gutter" {
		t.Errorf("got %v", got)
	}
	if got := ask[[]wire.Neighbour](t, p, wire.OpNeighbours, `{"word": "attic", "count": 1}`); len(got) != 0 {
		t.Errorf("an unknown word has the neighbours %v", got)
	}
}

func TestRulerAgreesWithUTF16(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("a é风🌧")), 0, 3*stride, -1).Draw(t, "text")
		text = strings.Repeat(text, rapid.IntRange(1, 20).Draw(t, "copies")) + "."
		r, units := newRuler(text), 0
		for at, letter := range text {
			if r.units(at) != units || r.bytes(units) != at {
				t.Fatalf("byte %d is unit %d: got %d and %d", at, units, r.bytes(units), r.units(at))
			}
			units += utf16.RuneLen(letter)
		}
		if r.units(len(text)) != units || r.bytes(units+5) != len(text)+5 {
			t.Fatal("the end is misplaced")
		}
	})
}

func TestWireMirrorsCore(t *testing.T) {
	names := func(v any) (tags []string) {
		for field := range reflect.TypeOf(v).Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			tags = append(tags, field.Name+" "+name)
		}
		return slices.Sorted(slices.Values(tags))
	}
	for _, pair := range [][2]any{
		{wire.Document{}, core.Document{}}, {wire.Block{}, core.Block{}}, {wire.Ref{}, core.Ref{}},
		{wire.Options{}, core.Options{}}, {wire.Result{}, core.Result{}}, {wire.Sentence{}, core.Sentence{}},
	} {
		if got, want := names(pair[0]), names(pair[1]); !slices.Equal(got, want) {
			t.Errorf("%T has %q, and core has %q", pair[0], got, want)
		}
	}
	if wire.MaxDocuments != core.MaxDocuments {
		t.Error("the limits differ")
	}
}

// No message may crash the engine, or give offsets outside the text.
func FuzzMessages(f *testing.F) {
	blocks := wire.EncodeDocuments([]wire.Document{{Text: "🌧 Roof\nThe roof leaks.", Blocks: []wire.Block{
		{Kind: wire.KindHeading, End: 7}, {Kind: wire.KindItem, Start: 8, End: 23, Continues: true},
	}}, {Text: roof}})
	for op := range operations {
		f.Add(op, `{"text":{"key":"text"},"utf16":true,"word":"roof","count":2,"reference":"The roof.","options":{"method":"mmr","words":9}}`, blocks)
	}
	f.Add(wire.OpSummarize, `{"text":{"key":"text"},"utf16":true,"once":true,"options":{"method":"lead","query":"roof",`+
		`"pin":[{"document":0,"start":9}],"exclude":[{"document":1,"start":0}]}}`, blocks)
	f.Add(wire.OpTopics, `{"text":{"key":"text"},"model":{"key":"text"},"ranker":{"key":"text"},"options":{"topics":2}}`, []byte("[{\"size\":9}]\nab"))
	files := newPage(f).files
	e := newEngine()
	f.Fuzz(func(t *testing.T, op, args string, text []byte) {
		e.texts.entries = nil
		e.models.drop("text")
		files["text"] = text
		value, _, failure := (&page{e.handlers(), files, map[string]int{}}).call(t.Context(), op, args)
		if failure != nil {
			if failure.Message == "" || failure.Code == "" {
				t.Fatalf("an error says nothing: %#v", failure)
			}
			return
		}
		var result wire.Result
		if op != wire.OpSummarize || json.Unmarshal(value, &result) != nil {
			return
		}
		documents, _ := wire.DecodeDocuments(text)
		for _, s := range result.Sentences {
			if s.Start < 0 || s.End <= s.Start || s.End > len(documents[s.Document].Text) {
				t.Fatalf("%+v is outside its text", s)
			}
		}
	})
}
