//go:build js && wasm

package main

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/layout"
	"github.com/pith/pith/app/wire"
)

// An editor is a text box laid over a sheet. The box holds just the sheet's window, since a browser
// takes seconds to lay out a book in one. So the editor itself makes any edit that reaches further.
type editor struct {
	*sheet
	field js.Value
	page  *page

	// chosen is the selection when the window last moved, and clipped the part that the box could hold.
	chosen, clipped [2]int
	// announced says that the coming input is an edit of the window. A script sets the whole text.
	announced bool
	hadFocus  bool
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func newEditor(box js.Value, p *page) *editor {
	e := &editor{sheet: newSheet(box), field: box.Call("querySelector", "textarea"), page: p}
	e.hadFocus = document.Get("activeElement").Equal(e.field)
	e.around = func(move func()) {
		chosen, from, to := e.selection(), e.from, e.to
		if move(); from != e.from || to != e.to {
			e.fill(chosen)
		}
	}
	e.doc.Text = e.field.Get("value").String()
	e.to = len(e.doc.Text)
	return e
}

// mounted starts the editor, once the page has its place for it.
func (e *editor) mounted() {
	e.box.Get("classList").Call("add", "is-live")
	chosen := e.selection()
	e.sheet.show(e.doc, 0)
	e.fill(chosen)
	if e.hadFocus && len(e.page.draft.Files) == 0 {
		e.field.Call("focus", map[string]any{"preventScroll": true})
	}
	listen(e.field, "beforeinput", e.beforeInput)
	listen(e.field, "input", e.input)
	listen(e.field, "keydown", e.keyDown)
	listen(e.field, "copy", e.copy)
	listen(e.field, "cut", e.copy)
	listen(e.field, "paste", e.page.onPaste)
	listen(e.field, "compositionstart", func(js.Value) {
		if e.reachesOut() {
			e.replace(e.selection(), "")
		}
	})
	listen(e.box, "click", func(js.Value) {
		// The margin counts as part of the box.
		e.field.Call("focus", map[string]any{"preventScroll": true})
		e.page.update(func() { e.page.source.shown = draft.Typed })
	})
	listen(e.field, "scroll", func(js.Value) { e.field.Set("scrollTop", 0) })
	e.page.keepLayout(text(e.field.Get("earlyHTML")), e.doc.Text, [2]int{0, len(e.doc.Text)})
}

func (e *editor) text() string { return e.doc.Text }

// show replaces the text and goes to its start, without telling the page.
func (e *editor) show(content string) {
	e.sheet.show(wire.Document{Text: content}, 0)
	e.fill([2]int{})
}

// fill gives the box the window's text, and as much of a selection as it holds.
func (e *editor) fill(chosen [2]int) {
	if visible := e.doc.Text[e.from:e.to]; visible != e.field.Get("value").String() {
		e.field.Set("value", visible)
	}
	e.choose(chosen)
}

func (e *editor) choose(chosen [2]int) {
	var units [2]int
	for i, at := range chosen {
		e.clipped[i] = min(max(at, e.from), e.to)
		units[i] = layout.Units(e.doc.Text[e.from:e.clipped[i]])
	}
	e.chosen = chosen
	e.field.Call("setSelectionRange", units[0], units[1])
}

// selection returns what the reader has selected. All of the box stands for all of the text.
func (e *editor) selection() [2]int {
	var at [2]int
	for i, name := range [2]string{"selectionStart", "selectionEnd"} {
		at[i] = e.from + layout.Offset(e.doc.Text[e.from:e.to], e.field.Get(name).Int())
	}
	switch at {
	case e.clipped:
		return e.chosen
	case [2]int{e.from, e.to}:
		return [2]int{0, len(e.doc.Text)}
	}
	return at
}

func (e *editor) reachesOut() bool {
	if !e.isWindowed() {
		return false
	}
	chosen := e.selection()
	return chosen[0] < e.from || chosen[1] > e.to
}

// replace makes an edit that the browser cannot undo, so the page is asked to.
func (e *editor) replace(stretch [2]int, with string) {
	before, caret := e.doc.Text, stretch[0]+len(with)
	e.sheet.show(wire.Document{Text: before[:stretch[0]] + with + before[stretch[1]:]}, caret)
	e.fill([2]int{caret, caret})
	e.page.textEdited(draft.Diff(before, e.doc.Text), true)
}

func (e *editor) beforeInput(event js.Value) {
	kind, data := text(event.Get("inputType")), text(event.Get("data"))
	e.announced = len(data) <= layout.Whole && !e.reachesOut() || strings.HasPrefix(kind, "history") || !event.Get("cancelable").Bool()
	if e.announced {
		return
	}
	event.Call("preventDefault")
	if kind == "insertLineBreak" {
		data = "\n"
	}
	e.replace(e.selection(), lineEnds.Replace(data))
}

func (e *editor) input(js.Value) {
	before, value := e.doc.Text, e.field.Get("value").String()
	if !e.announced && e.isWindowed() || len(value) > 2*layout.Whole {
		stretch := [2]int{0, len(before)}
		if e.announced {
			stretch = [2]int{e.from, e.to}
		}
		e.announced = false
		e.replace(stretch, value)
		return
	}
	edit := draft.Diff(before[e.from:e.to], value)
	edit.Start, edit.End = edit.Start+e.from, edit.End+e.from
	e.doc.Text = before[:e.from] + value + before[e.to:]
	e.to, e.announced = e.from+len(value), false
	e.chosen, e.clipped = [2]int{}, [2]int{-1, -1}
	for i, s := range e.spans {
		e.spans[i].Start, e.spans[i].End = edit.Move(s.Start, s.End)
	}
	for i, b := range e.doc.Blocks {
		e.doc.Blocks[i].Start, e.doc.Blocks[i].End = edit.Move(b.Start, b.End)
	}
	e.doc.Blocks = slices.DeleteFunc(e.doc.Blocks, func(b wire.Block) bool { return b.Start == b.End })
	// The lines give the box its height, so they cannot wait for the next frame.
	e.draw()
	e.page.textEdited(edit, false)
	e.follow()
}

func (e *editor) keyDown(event js.Value) {
	if !e.isWindowed() {
		return
	}
	key, chosen := text(event.Get("key")), e.selection()
	toStart := isCommand(event) && key == "Home" || event.Get("metaKey").Truthy() && key == "ArrowUp"
	toEnd := isCommand(event) && key == "End" || event.Get("metaKey").Truthy() && key == "ArrowDown"
	switch {
	case toStart || toEnd:
		event.Call("preventDefault")
		at, end := 0, 0
		if toEnd {
			at, end = len(e.doc.Text), 1
		}
		if chosen[end] = at; !event.Get("shiftKey").Bool() {
			chosen[1-end] = at
		}
		e.place(at)
		e.fill(chosen)
		e.scrollTo(at, 0.5)
	case chosen[0] == chosen[1] && e.reachesOut() && !isCommand(event) && key != "Shift" && key != "Tab":
		// The reader scrolled away from the caret, and now types there.
		e.moveTo(chosen[0], 0.5)
	}
}

func (e *editor) copy(event js.Value) {
	if !e.reachesOut() {
		return
	}
	chosen := e.selection()
	event.Get("clipboardData").Call("setData", "text/plain", e.doc.Text[chosen[0]:chosen[1]])
	event.Call("preventDefault")
	if event.Get("type").String() == "cut" {
		e.replace(chosen, "")
	}
}
