//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/wire"
)

// A view is what stands beside the source.
type view string

const (
	summaryView view = "Summary"
	compareView view = "Compare"
	topicsView  view = "Topics"
	modelsView  view = "Models"
)

// page is the app's state and its root component. A handler changes the state and no more: settle
// then brings the workers, the source and the storage into line with it.
type page struct {
	app.Compo
	ctx  app.Context
	site wire.SiteInfo
	// shell holds the elements of the static page that live on in the app, by ID.
	shell map[string]js.Value

	draft draft.Draft
	input *draft.Input
	// edition counts the inputs.
	edition int
	// pause delays the work that the current change starts, in case more typing follows.
	pause time.Duration
	view  view

	catalog job[*wire.Catalog]
	warmUp  job[*wire.Result]
	summary job[*wire.Result]
	more    bool

	source  sourceState
	history historyState
	compare compareState
	topics  topicsState
	models  modelsState
	storage storageState
	device  deviceState
}

func newPage() *page {
	p := &page{site: wire.Site(), view: summaryView, shell: map[string]js.Value{}}
	p.compare.trials = map[string]*job[*trial]{}
	p.source.files.take = p.addFile
	p.models.files.take = p.addToCorpus
	return p
}

func (p *page) takeShell() {
	for _, id := range []string{"brand", "intro", "editor"} {
		p.shell[id] = byID(id)
	}
	p.source.editor = newEditor(p.shell["editor"], p)
	if text := p.source.editor.text(); text != "" || wire.Dropped().Length() > 0 {
		p.startDraftWith(text)
	} else {
		p.source.editor.show(p.draft.Text)
	}
	p.documentsChanged()
}

// OnMount moves the shell's elements into their slots. The text box thus keeps its text and caret.
func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	for id, element := range p.shell {
		byID(id+"-slot").Call("append", element)
	}
	p.source.viewer = newSheet(byID("viewer"))
	p.source.editor.mounted()
	p.listenForDrops()
	p.listenForKeys()
	p.watchDevice()
	p.watchStorage()
	p.settle()
}

// update makes a change on the UI's goroutine, from any other.
func (p *page) update(change func()) {
	p.ctx.Dispatch(func(app.Context) {
		change()
		p.settle()
	})
}

func (p *page) documentsChanged() {
	p.input = p.draft.Input()
	p.edition++
	p.topics.picked = noTopic
}

func (p *page) settle() {
	p.followSummary()
	p.followHeadings()
	p.followTopics()
	p.followTrials()
	p.followModels()
	p.drawSource()
	p.save()
	p.pause = 0
	p.ctx.Defer(func(app.Context) { p.fillFields() })
}

// fillFields does what binding their values would, except that go-app trims a bound value.
func (p *page) fillFields() {
	setValue("question", p.draft.Question)
	setValue("reference", p.draft.Reference)
	p.fillModelFields()
}

func (p *page) isEmpty() bool { return len(p.input.Sources) == 0 && len(p.source.files.waiting) == 0 }

// Render gives every view an element of its own, because go-app matches elements by position.
func (p *page) Render() app.UI {
	slot := func(id string) app.UI { return app.Div().ID(id + "-slot").Class("slot") }
	class := "app at-" + strings.ToLower(string(p.view))
	if p.isEmpty() && p.view == summaryView {
		class += " is-empty"
	}
	return app.Div().Class(class).Body(
		app.Header().Class("bar").Body(slot("brand"), p.renderTabs(), p.renderDeviceButton(), p.renderDevice()),
		app.Main().Class("slot").Body(
			stack(p.renderUpdate(), p.renderStorageFault()).Class("banners"),
			app.Div().Class("desk").Body(
				slot("intro"),
				p.renderSource(slot("editor")),
				app.Div().Class("view").Body(
					p.renderControls(),
					stack(p.renderTopics()...),
					stack(p.renderSummary()...),
					stack(p.renderCompare()...),
					stack(p.renderModels()...),
				),
			),
			p.renderToast(),
		),
	)
}

func (p *page) renderTabs() app.UI {
	var tabs []app.UI
	for _, v := range []view{summaryView, compareView, topicsView, modelsView} {
		tab := p.button(string(v), func() { p.view = v })
		if v == p.view {
			tab.Aria("current", "page")
		}
		tabs = append(tabs, tab)
	}
	return app.Nav().Class("tabs").Aria("label", "Views").Body(tabs...)
}

func (p *page) listenForKeys() {
	listen(document, "keydown", func(e js.Value) {
		switch key := text(e.Get("key")); {
		case key == "Escape" && p.device.open:
			byID("device-button").Call("focus")
			p.update(func() { p.device.open = false })
		case key == "z" && isCommand(e) && !e.Get("shiftKey").Bool() && p.canUndoFrom(e.Get("target")):
			e.Call("preventDefault")
			p.update(p.undo)
		}
	})
}
