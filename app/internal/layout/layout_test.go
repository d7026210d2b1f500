package layout

import (
	"flag"
	"html"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/pith/pith/app/wire"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func TestWindowIsSmallAndHoldsTheView(t *testing.T) {
	for _, piece := range []string{"A line.\n", "word ", "雨", "\n"} {
		text := strings.Repeat(piece, 2*Whole)
		for _, at := range []int{0, reach + 1, len(text) / 2, len(text) - reach - 1, len(text)} {
			from, to := Window(text, at)
			if from > at || to < at || to-from > 3*reach || !utf8.ValidString(text[from:to]) {
				t.Errorf("%q at %d: the window is %d to %d", piece, at, from, to)
			}
		}
	}
}

func TestLines(t *testing.T) {
	doc := wire.Document{Text: "Top\r\n<b>One\ntwo. Three", Blocks: []wire.Block{{Kind: wire.KindHeading, End: 3}}}
	var got string
	for _, line := range Lines(doc, 0, len(doc.Text), []Span{{17, 99, "b"}, {5, 16, "a"}, {5, 16, "hidden"}}) {
		got += line.HTML
	}
	want := `<div class="heading">Top</div><div><mark class="a">&lt;b&gt;One</mark></div><div><mark class="a">two.</mark> <mark class="b">Three</mark></div>`
	if got != want {
		t.Errorf("got %s", got)
	}
}

// Spans may be stale, so any offsets must leave the text whole.
func TestLinesShowTheTextAndNoMarkupOfItsOwn(t *testing.T) {
	tags := regexp.MustCompile(`</?div>|<mark class="">|</mark>`)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("<>&\"a é🌧\n"))).Draw(t, "text")
		offset := rapid.IntRange(-2, len(text)+2)
		spans := []Span{{Start: offset.Draw(t, "a"), End: offset.Draw(t, "b")}, {Start: offset.Draw(t, "c"), End: offset.Draw(t, "d")}}
		var shown []string
		for _, line := range Lines(wire.Document{Text: text}, 0, len(text), spans) {
			bare := tags.ReplaceAllString(line.HTML, "")
			if strings.ContainsAny(bare, "<>") || !utf8.ValidString(line.HTML) {
				t.Fatalf("the line is %q", line.HTML)
			}
			shown = append(shown, html.UnescapeString(bare))
		}
		if got := strings.Join(shown, "\n"); got != text {
			t.Fatalf("it shows %q", got)
		}
	})
}

func TestReflow(t *testing.T) {
	doc := wire.Document{Text: "a\nb\nc\n\nx\ny", Blocks: []wire.Block{{End: 3}, {Start: 4, End: 5, Continues: true}, {Kind: wire.KindAside, Start: 7, End: 10}}}
	if got := Reflow(doc).Text; got != "a b c\n\nx\ny" {
		t.Errorf("got %q", got)
	}
	doc = Reflow(wire.Document{Text: "frost-\nproof pots", Blocks: []wire.Block{{End: 17, Page: 1}}})
	if got := Lines(doc, 0, 17, []Span{{13, 17, "a"}})[0].HTML; got != `<div class="">frost-proof <mark class="a">pots</mark></div>` {
		t.Errorf("got %q", got)
	}
}

func TestAnEditRedrawsOneLine(t *testing.T) {
	lines := func(text string) []Line { return Lines(wire.Document{Text: text}, 0, len(text), nil) }
	if head, tail := Unchanged(lines("a\nb\nc\nd"), lines("a\nbbb\nc\nd")); head != 1 || tail != 2 {
		t.Errorf("%d and %d lines are kept", head, tail)
	}
}

func TestUnits(t *testing.T) {
	const text = "Café 🌧 shut"
	if units, offset := Units(text[:10]), Offset(text, 7); units != 7 || offset != 10 {
		t.Errorf("got %d units and offset %d", units, offset)
	}
}
