//go:build js && wasm

package main

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// quote returns a button that goes to a sentence in its source.
func (p *page) quote(s wire.Sentence) app.HTMLButton {
	mark := draft.MarkOf(s)
	return p.pressable("quote", func() { p.goTo(mark) }, mark).Class("quote").Attr("dir", "auto").Text(s.Text)
}

func (p *page) origin(s wire.Sentence) string {
	var parts []string
	for _, part := range []string{p.draft.SourceName(s.Document), s.Heading} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	if s.Page > 0 {
		parts = append(parts, "page "+strconv.Itoa(s.Page))
	}
	return strings.Join(parts, " › ")
}

func (p *page) renderSentence(s wire.Sentence) app.UI {
	mark := draft.MarkOf(s)
	pinned, origin := p.draft.IsPinned(mark), p.origin(s)
	item := app.Li().Class("sentence")
	if mark.Overlaps(p.source.current) {
		item.Class("is-current")
	}
	return item.Body(
		p.quote(s),
		app.P().Class("hint").Body(
			when(origin != "", app.Span().Class("origin").Text(origin)),
			when(origin != "" && len(s.Reasons) > 0, app.Text(" — ")),
			app.Span().Class("reasons").Text(strings.Join(s.Reasons, ", ")),
		),
		app.Div().Class("sentence-tools").Body(
			p.tool(iconPin, "Pin", func() { p.togglePin(mark) }, mark).Aria("pressed", pinned),
			p.tool(iconClose, "Strike out", func() { p.strike(mark) }, mark),
		),
	)
}

func (p *page) togglePin(mark draft.Mark) {
	if p.draft.IsPinned(mark) {
		p.remember("Unpinned.")
		p.draft.Unmark(mark)
	} else if mark.Start < mark.End {
		p.remember("Pinned. It stays in the summary.")
		p.draft.Mark(mark)
	}
}

func (p *page) strike(mark draft.Mark) {
	if mark.Struck = true; mark.Start < mark.End {
		p.remember("Struck out.")
		p.draft.Mark(mark)
		p.source.current = draft.Mark{}
	}
}

func (p *page) renderStruck() app.UI {
	var list []app.UI
	for _, mark := range p.draft.Marks {
		if mark.Struck {
			list = append(list, app.Li().Body(
				app.Elem("s").Class("grow").Text(mark.Text),
				p.button("Restore", func() {
					p.remember("Restored.")
					p.draft.Unmark(mark)
				}, mark),
			))
		}
	}
	return when(len(list) > 0, app.Details().Body(
		app.Summary().Text(say.Count(len(list), "sentence")+" struck out"),
		app.Ul().Class("struck-list").Body(list...),
	))
}
