package draft

import (
	"encoding/json"
	"flag"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pith/pith/app/wire"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func want[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestDiffRebuildsTheText(t *testing.T) {
	pieces := rapid.SliceOf(rapid.SampledFrom([]string{"a", "é", "è", "\n", strings.Repeat("ab", 200)}))
	rapid.Check(t, func(t *rapid.T) {
		draw := func() string { return strings.Join(pieces.Draw(t, "text"), "") }
		head, tail, old := draw(), draw(), draw()
		before, after := head+old+tail, head+draw()+tail
		e := Diff(before, after)
		if before[:e.Start]+after[e.Start:e.Start+e.Size]+before[e.End:] != after || e.End-e.Start > len(old) {
			t.Fatalf("%+v is not the smallest edit", e)
		}
	})
}

func TestMarksFollowEdits(t *testing.T) {
	const before = "One goes. Two stays here. Three goes."
	for after, marked := range map[string]string{
		"Café. One goes. Two stays here. Three goes.": "Two stays here.",
		"One goes. Two stays here.":                   "Two stays here.",
		"One goes. Two stays right here. Three goes.": "Two stays right here.",
		"One goes. Tho stays here. Three goes.":       "Tho stays here.",
		"One goes. Nothing alike. Three goes.":        "",
		"One goes. Two stays":                         "",
		"":                                            "",
	} {
		d := Draft{Text: before, Marks: []Mark{{Source: 7, Start: 10, End: 25}, {Source: Typed, Start: 10, End: 25}}}
		snapshot := d
		d.SetText(after, Diff(before, after))
		got := ""
		if len(d.Marks) == 2 {
			got = after[d.Marks[1].Start:d.Marks[1].End]
		}
		want(t, got, marked)
		want(t, d.Marks[0], Mark{Source: 7, Start: 10, End: 25})
		want(t, snapshot.Marks[1].End, 25)
	}
}

func TestASentenceHasOneMark(t *testing.T) {
	var d Draft
	d.Mark(Mark{Start: 0, End: 9})
	want(t, d.IsPinned(Mark{Start: 0, End: 12}), true)
	d.Mark(Mark{Start: 0, End: 12, Struck: true})
	want(t, d.Marks, []Mark{{Start: 0, End: 12, Struck: true}})
}

func twoFiles() *Draft {
	d := &Draft{Text: " \n"}
	d.Add(File{9, wire.Document{Name: "a_b.md", Text: "One. Two."}})
	d.Add(File{4, wire.Document{Name: "c.pdf", Text: "Three."}})
	return d
}

func TestMarksBecomeRefs(t *testing.T) {
	in := twoFiles().Input()
	want(t, in.Sources, []int{9, 4})
	units := []wire.Unit{{End: 4, Kind: wire.KindHeading}, {Start: 5, End: 9, Kind: wire.KindSentence}, {Document: 1, End: 6, Kind: wire.KindItem}}
	pin, exclude := in.refs(in.onSentences([]Mark{
		{Source: 9, Start: 0, End: 4},
		{Source: 9, Start: 5, End: 7},
		{Source: 9, Start: 7, End: 9, Struck: true},
		{Source: 4, Start: 2, End: 6},
		{Source: 4, Start: 50, End: 60},
		{Source: 1, Start: 0, End: 6},
	}, units))
	want(t, pin, []wire.Ref{{Document: 1}})
	want(t, exclude, []wire.Ref{{Start: 5}})
}

func TestOptionsLeaveOutWhatAMethodDoesNotTake(t *testing.T) {
	d := Draft{Question: " why ", Settings: Settings{Embedding: "sif", Similarity: "wmd"}}
	want(t, d.Options(wire.Method{Name: "x", Options: []string{"embedding"}}), wire.Options{Query: "why", Method: "x", Embedding: "sif"})
}

func TestGroupsAndExports(t *testing.T) {
	d := twoFiles()
	summary := []wire.Sentence{{Document: 9, Text: "One.", Heading: "Top"}, {Document: 9, Start: 5, Text: "Two."}, {Document: 4, Text: "Three.", Page: 2}}
	want(t, Plain(d.Groups(summary, nil)), "One.\nTwo.\nThree.\n")
	d.Each, d.Question = true, "Why?"
	want(t, d.Markdown(d.Groups(summary[1:], nil)), "# Why?\n\n## a\\_b.md\n\n- Two. *(a\\_b.md)*\n\n## c.pdf\n\n- Three. *(c.pdf, page 2)*\n")

	m := &TopicMap{Input: d.Input(), Points: []Point{{Source: 9, End: 4}, {Source: 9, Start: 5, End: 9, Topic: 1}, {Source: 4, End: 6}}}
	if err := json.Unmarshal([]byte(`[{"label":"odd"},{"label":"even"},{"label":"none"}]`), &m.Topics); err != nil {
		t.Fatal(err)
	}
	want(t, Plain(d.Groups(summary, m)), "odd\nOne.\nThree.\n\neven\nTwo.\n")
	want(t, m.Cover(summary), []int{2, 1, 0})
	pins := []Mark{{Source: 9, Start: 5, End: 9}, {Source: 4, End: 6}}
	want(t, m.Only(0, pins), []Mark{{Source: 9, Start: 5, End: 9, Struck: true}, pins[1]})
}

func TestOutline(t *testing.T) {
	doc := wire.Document{Text: "Top one two x:=1 End.", Blocks: []wire.Block{
		{Kind: wire.KindHeading, End: 3}, {Kind: wire.KindItem, Start: 4, End: 7}, {Kind: wire.KindItem, Start: 8, End: 11},
		{Kind: wire.KindAside, Start: 12, End: 16}, {Kind: wire.KindParagraph, Start: 17, End: 21},
	}}
	want(t, Outline(doc), "# Top\n\n- one\n- two\n\n```\nx:=1\n```\n\nEnd.")
	want(t, Covers(Outline(doc), doc.Text), true)
	want(t, Covers("# Top", doc.Text), false)
	want(t, HasLayout(`<UL><LI class="a">one`), true)
	want(t, HasLayout(`<link rel="x"><p>h1 li <`), false)
}

func TestBinary(t *testing.T) {
	want(t, isBinary("Step one is done.\x0c\x1fStep two\x00 is next."), false)
	want(t, isBinary(strings.Repeat("PK\x03\x04\uFFFD", 9)), true)
}

func TestStop(t *testing.T) {
	for words, length := range map[int]int{1: 20, 100: 100, 137: 125, 140: 150, 9999: 2000} {
		want(t, Lengths[Stop(words)], length)
	}
}
