//go:build js && wasm

package main

import (
	"context"
	_ "embed"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/layout"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

//go:embed sample.txt
var sample string

const typingPause = 150 * time.Millisecond

type sourceState struct {
	editor *editor
	viewer *sheet
	files  intake
	// shown is the source on view, and viewed the file that the viewer holds.
	shown, viewed int
	// current is the sentence that the reader went to last.
	current draft.Mark
	// headings finds those of the typed text.
	headings job[[]wire.Block]
}

// followHeadings has the editor stress its headings, once the summary is done. A book goes without.
func (p *page) followHeadings() {
	s, input := &p.source, p.input
	if s.headings.key != keyOf(p.edition) {
		s.headings.stop()
	}
	if p.summary.busy || p.summary.value == nil || p.draft.Each || input.Bytes > layout.Whole {
		return
	}
	o, _ := p.options("")
	s.headings.follow(p, keyOf(p.edition), func(ctx context.Context, _ func(wire.Progress)) ([]wire.Block, error) {
		return input.Headings(ctx, o)
	})
	if blocks := s.headings.value; !s.headings.busy && !slices.Equal(blocks, s.editor.doc.Blocks) {
		s.editor.setBlocks(slices.Clone(blocks))
	}
}

// textEdited takes the editor's text. An edit is undone here only if the browser cannot undo it.
func (p *page) textEdited(edit draft.Edit, undoable bool) {
	const pasteBytes, bytesPerMillisecond = 100, 5000
	if !undoable {
		p.forgetHistory()
	} else if p.remember(""); edit.End-edit.Start > layout.Whole {
		p.announce("Replaced the text.", true)
		p.history.isRescue = true
	}
	if edit.Size > pasteBytes && 2*edit.Size > len(p.source.editor.text()) {
		// A paste leaves the view at its end, and a new article is read from its start.
		p.ctx.Defer(func(app.Context) { p.source.editor.moveTo(edit.Start, 0.1) })
	}
	p.draft.SetText(p.source.editor.text(), edit)
	p.source.shown, p.source.current = draft.Typed, draft.Mark{}
	if result := p.summary.value; result != nil {
		for i, s := range result.Sentences {
			if s.Document == draft.Typed {
				result.Sentences[i].Start, result.Sentences[i].End = edit.Move(s.Start, s.End)
			}
		}
	}
	p.documentsChanged()
	if edit.Size < pasteBytes {
		p.pause = min(typingPause+time.Duration(p.input.Bytes/bytesPerMillisecond)*time.Millisecond, time.Second)
	}
	// In a run of keystrokes only the first changes what is rendered, until the work starts.
	isRun := p.summary.busy && p.pause > 0 && !undoable
	if p.settle(); !isRun || !p.summary.busy {
		p.Update()
	}
}

// setDraft replaces the work on the page.
func (p *page) setDraft(d draft.Draft) {
	changed := d.Text != p.draft.Text || !slices.EqualFunc(d.Files, p.draft.Files, func(a, b draft.File) bool { return a.ID == b.ID })
	if d.Text != p.draft.Text {
		p.source.editor.show(d.Text)
	}
	if p.draft = d; changed {
		p.summary.reset()
		p.source.current = draft.Mark{}
		p.documentsChanged()
	}
}

func (p *page) clear() {
	p.remember("Cleared.")
	if len(p.otherDrafts()) > 0 {
		p.announce("Cleared. Work from other tabs is still kept: see the menu at the top right.", true)
	}
	d := p.draft
	d.Clear()
	p.source.files.reset()
	p.setDraft(d)
	p.source.editor.field.Call("focus")
}

func (p *page) useSample() {
	d := p.draft
	d.Text = sample
	p.setDraft(d)
	p.source.editor.field.Call("focus", map[string]any{"preventScroll": true})
}

func (p *page) addFile(doc wire.Document) {
	p.forgetHistory()
	// IDs come from the clock, so that one never returns with another document after a reload.
	id := int(time.Now().UnixMilli())
	for _, f := range p.draft.Files {
		id = max(id, f.ID+1)
	}
	p.draft.Add(draft.File{ID: id, Document: doc})
	if p.documentsChanged(); len(p.input.Sources) == 1 {
		p.source.shown = id
	}
	if p.source.files.isReading() {
		p.pause = 2 * typingPause
	}
}

func (p *page) removeFile(id int) {
	p.remember("Removed " + p.draft.Document(id).Name + ".")
	d := p.draft
	d.Remove(id)
	p.setDraft(d)
}

// goTo shows a sentence in its source.
func (p *page) goTo(sentence draft.Mark) {
	p.source.shown, p.source.current = sentence.Source, sentence
	p.ctx.Defer(func(app.Context) {
		if row := document.Call("querySelector", ".file.is-shown"); row.Truthy() {
			row.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
		p.shownSheet().reveal(sentence.Start)
	})
}

func (p *page) shownSheet() *sheet {
	if p.source.shown == draft.Typed {
		return p.source.editor.sheet
	}
	return p.source.viewer
}

// drawSource updates the two sheets, which go-app does not render.
func (p *page) drawSource() {
	s := &p.source
	if s.shown != draft.Typed && !slices.Contains(p.input.Sources, s.shown) {
		if s.shown = draft.Typed; len(p.input.Sources) > 0 {
			s.shown = p.input.Sources[0]
		}
	}
	s.editor.box.Get("classList").Call("toggle", "is-folded", s.shown != draft.Typed)
	s.viewer.box.Set("hidden", s.shown == draft.Typed)
	if s.viewed != s.shown {
		var doc wire.Document
		if s.viewed = s.shown; s.shown != draft.Typed {
			doc = layout.Reflow(p.draft.Document(s.shown))
		}
		s.viewer.show(doc, 0)
	}
	var spans []layout.Span
	add := func(m draft.Mark, class string) {
		if m.Source == s.shown && m.Start < m.End {
			spans = append(spans, layout.Span{Start: m.Start, End: m.End, Class: class})
		}
	}
	if p.view == compareView || p.view == modelsView {
		add(s.current, "current")
	}
	for _, m := range p.draft.Marks {
		if m.Struck {
			add(m, "struck")
		}
	}
	if result := p.shownSummary().value; result != nil {
		for _, sentence := range result.Sentences {
			if m := draft.MarkOf(sentence); m.Overlaps(s.current) {
				add(m, "current")
			} else {
				add(m, "chosen")
			}
		}
	}
	p.shownSheet().highlight(spans)
}

func (p *page) renderSource(editor app.UI) app.UI {
	files := &p.source.files
	return app.Section().Class("source").Aria("label", "Source").Body(
		app.Div().Class("source-head").Body(
			eyebrow("Source"),
			p.renderPickers("source", func(chosen []file) { files.add(p, chosen) }),
			p.button("Clear", p.clear).Class("quiet").Hidden(p.draft.IsBlank() && p.isEmpty()),
		),
		p.renderFiles(),
		editor,
		app.Raw(`<div id="viewer" class="sheet" tabindex="0" role="group" aria-label="Document" hidden>`+
			`<div class="sheet-window"><div class="sheet-lines"></div></div></div>`),
		row(p.button("Try a sample", p.useSample).Class("primary")).Class("starters").Hidden(!p.isEmpty()),
	)
}

func (p *page) renderFiles() app.UI {
	var rows []app.UI
	files, unlisted := &p.source.files, 0
	for i, source := range p.input.Sources {
		if len(p.draft.Files) == 0 {
			break
		}
		if i >= listedFiles && !files.listsAll && source != p.source.shown {
			unlisted++
			continue
		}
		doc := p.draft.Document(source)
		item := app.Li().Class("file").Body(
			p.pressable("show", func() { p.source.shown = source }, source).Class("file-name").Aria("pressed", source == p.source.shown).
				Body(app.Span().Class("clip").Text(doc.Name), app.Span().Class("hint").Text(say.Size(len(doc.Text))+" of text")),
			when(source != draft.Typed, p.tool(iconClose, "Remove "+doc.Name, func() { p.removeFile(source) }, source)),
		)
		if source == p.source.shown {
			item.Class("is-shown")
		}
		rows = append(rows, item)
	}
	rows = files.render(p, rows, unlisted)
	return app.Ul().Class("files").Aria("label", "Documents").Hidden(len(rows) == 0).Body(rows...)
}
