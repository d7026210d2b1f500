package draft

import (
	"slices"

	"github.com/pith/pith/app/wire"
)

// A Mark is a sentence that the reader has pinned or struck out.
type Mark struct {
	Source int    `json:"source"`
	Start  int    `json:"start"`
	End    int    `json:"end"`
	Text   string `json:"text"`
	Struck bool   `json:"struck,omitempty"`
}

// MarkOf returns a pin on a sentence whose Document is a source.
func MarkOf(s wire.Sentence) Mark {
	return Mark{Source: s.Document, Start: s.Start, End: s.End, Text: s.Text}
}

// Overlaps reports whether two marks are on the same sentence, which an edit may have resized.
func (m Mark) Overlaps(o Mark) bool {
	return m.Source == o.Source && m.Start < o.End && o.Start < m.End
}

// Mark adds m in place of any other mark on its sentence.
func (d *Draft) Mark(m Mark) { d.Marks = append(without(d.Marks, m.Overlaps), m) }

// Unmark removes the marks on m's sentence.
func (d *Draft) Unmark(m Mark) { d.Marks = without(d.Marks, m.Overlaps) }

// IsPinned reports whether m's sentence is pinned.
func (d *Draft) IsPinned(m Mark) bool {
	return slices.ContainsFunc(d.Marks, func(o Mark) bool { return !o.Struck && m.Overlaps(o) })
}

// An Edit says that the bytes from Start to End gave way to Size others.
type Edit struct{ Start, End, Size int }

// Diff returns the smallest single edit that turns before into after.
func Diff(before, after string) Edit {
	const stride = 256 // comparing strings is far quicker than comparing their bytes
	shorter := min(len(before), len(after))
	head, tail := 0, 0
	for _, n := range [...]int{stride, 1} {
		for head+n <= shorter && before[head:head+n] == after[head:head+n] {
			head += n
		}
	}
	for _, n := range [...]int{stride, 1} {
		for head+tail+n <= shorter && before[len(before)-tail-n:len(before)-tail] == after[len(after)-tail-n:len(after)-tail] {
			tail += n
		}
	}
	return Edit{head, len(before) - tail, len(after) - head - tail}
}

// Move returns where a stretch lies after the edit. It is empty if the edit took most of it.
func (e Edit) Move(start, end int) (int, int) {
	growth := e.Size - (e.End - e.Start)
	switch {
	case e.Start >= end:
		return start, end
	case e.End <= start:
		return start + growth, end + growth
	case e.Start >= start && e.End <= end && 2*(e.End-e.Start) < end-start:
		return start, end + growth
	}
	return 0, 0
}

// SetText takes the text that an edit made, and keeps the marks on their sentences.
func (d *Draft) SetText(text string, e Edit) {
	d.Text = text
	var marks []Mark
	for _, m := range d.Marks {
		if m.Source == Typed {
			m.Start, m.End = e.Move(m.Start, m.End)
		}
		if m.Start < m.End {
			marks = append(marks, m)
		}
	}
	d.Marks = marks
}
