//go:build js && wasm

package main

import (
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
)

const (
	maxUndos  = 50
	toastTime = 4 * time.Second
)

// historyState is what can be undone, and the toast that offers to.
type historyState struct {
	undos []func()

	toast    string
	undoable bool
	timer    *time.Timer
	// isRescue keeps the last undo through further typing, for as long as its toast shows.
	isRescue bool
}

// remember lets the reader undo the coming change to the draft, and says what it was.
func (p *page) remember(message string) { p.rememberAs(p.draft, message) }

func (p *page) rememberAs(before draft.Draft, message string) {
	p.offerUndo(message, func() {
		before.Settings, before.Job = p.draft.Settings, p.draft.Job
		if p.draft.Question != "" {
			before.Question = p.draft.Question
		}
		if p.draft.Reference != "" {
			before.Reference = p.draft.Reference
		}
		p.setDraft(before)
	})
}

func (p *page) offerUndo(message string, undo func()) {
	h := &p.history
	h.undos = append(h.undos[max(0, len(h.undos)+1-maxUndos):], undo)
	p.announce(message, true)
}

// forgetHistory is for a change that an undo would take with it.
func (p *page) forgetHistory() {
	h := &p.history
	if h.isRescue && h.toast != "" {
		return
	}
	if h.undos = nil; h.undoable {
		p.announce("", false)
	}
}

// canUndoFrom leaves the undo key to a field that has its own edits to undo.
func (p *page) canUndoFrom(target js.Value) bool {
	return len(p.history.undos) > 0 && !target.Call("matches", ".field").Bool()
}

func (p *page) undo() {
	h := &p.history
	if last := len(h.undos) - 1; last >= 0 {
		undo := h.undos[last]
		h.undos = h.undos[:last]
		p.announce("", false)
		undo()
	}
}

func (p *page) announce(message string, undoable bool) {
	h := &p.history
	if h.timer != nil {
		h.timer.Stop()
	}
	if h.toast, h.undoable, h.isRescue = message, undoable, false; message != "" {
		wait := toastTime
		if undoable {
			wait *= 3
		}
		h.timer = time.AfterFunc(wait, func() { p.update(func() { h.toast = "" }) })
	}
}

func (p *page) renderToast() app.UI {
	h := &p.history
	return app.Div().Class("toasts").Role("status").Body(when(h.toast != "",
		app.Div().Class("toast").Body(app.Span().Text(h.toast), when(h.undoable, p.button("Undo", p.undo))),
	))
}
