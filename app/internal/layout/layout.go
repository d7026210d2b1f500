// Package layout works out what the source view draws: a window on the text, and its lines as HTML.
// Offsets are bytes.
package layout

import (
	"cmp"
	"html"
	"slices"
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/pith/pith/app/wire"
)

const (
	// Whole is the size up to which a text is drawn in full.
	Whole = 128 << 10
	// reach is how far a window extends to either side, which is several screens.
	reach = 16 << 10
)

// Window returns the stretch to draw when the view is at an offset.
func Window(text string, at int) (from, to int) {
	if len(text) <= Whole {
		return 0, len(text)
	}
	at = min(max(at, 0), len(text))
	if at > reach {
		_, from = seam(text, at-reach)
	}
	to, _ = seam(text, at+reach)
	return from, to
}

// seam returns the place soon after an offset where a cut shows least: a line break, or else a space.
func seam(text string, at int) (start, end int) {
	if at+reach/4 >= len(text) {
		return len(text), len(text)
	}
	for _, c := range []byte("\n ") {
		if i := strings.IndexByte(text[at:at+reach/4], c); i >= 0 {
			return at + i, at + i + 1
		}
	}
	at = Boundary(text, at)
	return at, at
}

// Boundary returns the start of the character at an offset, kept within the text.
func Boundary(text string, at int) int {
	at = min(max(at, 0), len(text))
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

// undrawn is a byte that no text has. It holds a place among the offsets, and none on the screen.
const undrawn = "\xff"

// Reflow turns the line breaks inside a document's paragraphs into spaces, which moves no offset.
func Reflow(doc wire.Document) wire.Document {
	text, last := []byte(doc.Text), 0
	for _, b := range doc.Blocks {
		if b.Continues && strings.TrimSpace(doc.Text[last:b.Start]) == "" {
			b.Start = last
		}
		for i := b.Start; i < b.End && b.Kind != wire.KindAside; i++ {
			if text[i] == '\n' && b.Page > 0 && i > b.Start && text[i-1] == '-' {
				text[i] = undrawn[0] // a word that a PDF broke at the end of a line
			} else if text[i] == '\n' || text[i] == '\r' {
				text[i] = ' '
			}
		}
		last = b.End
	}
	doc.Text = string(text)
	return doc
}

// A Span is a stretch to highlight.
type Span struct {
	Start, End int
	Class      string
}

// A Line is a line of the text. Its HTML holds no offsets, so it stays the same when the line moves.
type Line struct {
	Start, End int
	HTML       string
}

// Lines returns the lines of a document between two offsets, with all of its text escaped.
// Where spans overlap, the one that starts first wins, or else the one given first.
func Lines(doc wire.Document, from, to int, spans []Span) []Line {
	spans = slices.Clone(spans)
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	var lines []Line
	for text := range strings.SplitSeq(doc.Text[from:to], "\n") {
		end := from + len(strings.TrimSuffix(text, "\r"))
		for len(spans) > 0 && spans[0].End <= from {
			spans = spans[1:]
		}
		lines = append(lines, Line{from, end, lineHTML(doc, from, end, spans)})
		from += len(text) + 1
	}
	return lines
}

func lineHTML(doc wire.Document, at, end int, spans []Span) string {
	out := "<div>"
	i := sort.Search(len(doc.Blocks), func(i int) bool { return doc.Blocks[i].End > at })
	if i < len(doc.Blocks) && doc.Blocks[i].Start < end {
		out = `<div class="` + html.EscapeString(string(doc.Blocks[i].Kind)) + `">`
	}
	for _, s := range spans {
		if s.Start >= end {
			break
		}
		start, stop := max(Boundary(doc.Text, s.Start), at), min(Boundary(doc.Text, s.End), end)
		if start < stop {
			out += html.EscapeString(doc.Text[at:start]) + `<mark class="` + s.Class + `">` + html.EscapeString(doc.Text[start:stop]) + "</mark>"
			at = stop
		}
	}
	return strings.ReplaceAll(out+html.EscapeString(doc.Text[at:end])+"</div>", undrawn, "")
}

// Unchanged counts the lines at the head and at the tail that need no redrawing.
func Unchanged(before, after []Line) (head, tail int) {
	shorter := min(len(before), len(after))
	for head < shorter && before[head].HTML == after[head].HTML {
		head++
	}
	for head+tail < shorter && before[len(before)-1-tail].HTML == after[len(after)-1-tail].HTML {
		tail++
	}
	return head, tail
}

// Units returns the length of text in UTF-16 units, which is how a text box counts.
func Units(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Offset returns the byte offset that lies a number of UTF-16 units into text.
func Offset(text string, units int) int {
	for i, r := range text {
		if units <= 0 {
			return i
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}
