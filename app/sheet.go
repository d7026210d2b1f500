//go:build js && wasm

package main

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/pith/pith/app/internal/layout"
	"github.com/pith/pith/app/wire"
)

// maxSheetHeight keeps a sheet under the tallest element that Firefox lays out.
const maxSheetHeight = 15e6

// A sheet shows a document with highlights in a scrolling box. Of a long one it draws only a window
// around the view, between margins that stand for the rest. It works on the DOM itself, because a
// component for each line would be too slow.
type sheet struct {
	box, window, lines js.Value

	doc      wire.Document
	spans    []layout.Span
	from, to int
	drawn    []layout.Line
	// scale is the height of a byte in the margins, and 0 until it is measured.
	scale float64
	// around, if set, is called with each move of the window, and must make it.
	around func(move func())
}

func newSheet(box js.Value) *sheet {
	s := &sheet{box: box, window: box.Call("querySelector", ".sheet-window"), lines: box.Call("querySelector", ".sheet-lines")}
	listen(box, "scroll", func(js.Value) { s.follow() })
	return s
}

func (s *sheet) isWindowed() bool { return s.from > 0 || s.to < len(s.doc.Text) }

// show replaces the document, with the view at an offset.
func (s *sheet) show(doc wire.Document, at int) {
	s.doc, s.spans, s.scale = doc, nil, 0
	s.place(at)
	s.scrollTo(at, 0.5)
}

func (s *sheet) highlight(spans []layout.Span) {
	if !slices.Equal(spans, s.spans) {
		s.spans = spans
		s.draw()
	}
}

func (s *sheet) setBlocks(blocks []wire.Block) {
	s.doc.Blocks = blocks
	s.draw()
}

func (s *sheet) place(at int) {
	s.from, s.to = layout.Window(s.doc.Text, at)
	s.draw()
	if s.scale == 0 && s.isWindowed() {
		s.scale = min(s.lines.Get("offsetHeight").Float()/float64(s.to-s.from), maxSheetHeight/float64(len(s.doc.Text)))
	}
	pixels := func(bytes int) string { return strconv.Itoa(int(float64(bytes)*s.scale)) + "px" }
	s.window.Get("style").Set("margin", pixels(s.from)+" 0 "+pixels(len(s.doc.Text)-s.to))
}

func (s *sheet) move(at int) {
	if s.around != nil {
		s.around(func() { s.place(at) })
	} else {
		s.place(at)
	}
}

// draw replaces the lines that have changed.
func (s *sheet) draw() {
	lines := layout.Lines(s.doc, s.from, s.to, s.spans)
	head, tail := layout.Unchanged(s.drawn, lines)
	var markup strings.Builder
	for _, line := range lines[head : len(lines)-tail] {
		markup.WriteString(line.HTML)
	}
	stale := document.Call("createRange")
	stale.Call("setStart", s.lines, head)
	stale.Call("setEnd", s.lines, len(s.drawn)-tail)
	stale.Call("deleteContents")
	if head == 0 {
		s.lines.Call("insertAdjacentHTML", "afterbegin", markup.String())
	} else {
		s.lines.Get("children").Index(head-1).Call("insertAdjacentHTML", "afterend", markup.String())
	}
	s.drawn = lines
}

// extent returns the top and the height of a line, in the box's scrolled content.
func (s *sheet) extent(line int) (top, height float64) {
	element := s.lines.Get("children").Index(line)
	return s.window.Get("offsetTop").Float() + element.Get("offsetTop").Float(), element.Get("offsetHeight").Float()
}

// heightOf returns about where an offset in the window is drawn.
func (s *sheet) heightOf(at int) float64 {
	i := sort.Search(len(s.drawn)-1, func(i int) bool { return s.drawn[i].End >= at })
	top, height := s.extent(i)
	line := s.drawn[i]
	return top + height*float64(at-line.Start)/float64(max(1, line.End-line.Start))
}

// offsetAt undoes heightOf.
func (s *sheet) offsetAt(y float64) int {
	i := sort.Search(len(s.drawn)-1, func(i int) bool {
		top, height := s.extent(i)
		return top+height > y
	})
	top, height := s.extent(i)
	line := s.drawn[i]
	return line.Start + int(min(max((y-top)/max(1, height), 0), 1)*float64(line.End-line.Start))
}

// scrollTo puts an offset in the window at a share of the view's height.
func (s *sheet) scrollTo(at int, share float64) {
	s.box.Set("scrollTop", s.heightOf(at)-share*s.box.Get("clientHeight").Float())
}

// moveTo is scrollTo for any offset.
func (s *sheet) moveTo(at int, share float64) {
	at = min(at, len(s.doc.Text))
	s.move(at)
	s.scrollTo(at, share)
}

// follow moves the window once the view nears its edge.
func (s *sheet) follow() {
	if !s.isWindowed() {
		return
	}
	scroll, view := s.box.Get("scrollTop").Float(), s.box.Get("clientHeight").Float()
	above := scroll - s.window.Get("offsetTop").Float()
	below := s.window.Get("offsetHeight").Float() - above - view
	switch {
	case s.from > 0 && above < -view/2, s.to < len(s.doc.Text) && below < -view/2:
		// The scroll bar was dragged.
		share := min(1, scroll/(s.box.Get("scrollHeight").Float()-view))
		s.moveTo(int(share*float64(len(s.doc.Text))), share)
	case s.from > 0 && above < view, s.to < len(s.doc.Text) && below < view:
		at := s.offsetAt(scroll + view/2)
		shift := s.heightOf(at) - scroll
		s.move(at)
		s.box.Set("scrollTop", s.heightOf(at)-shift)
	}
}

// reveal scrolls to an offset, and to the current highlight if there is one.
func (s *sheet) reveal(at int) {
	s.moveTo(at, 0.35)
	if mark := s.lines.Call("querySelector", ".current"); mark.Truthy() {
		mark.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
	s.box.Call("scrollIntoView", map[string]any{"block": "nearest"})
}
