//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/say"
)

// Icons, as paths on a grid of 24.
const (
	iconClose    = "M6 6l12 12M18 6 6 18"
	iconCopy     = "M9 9h11v11H9zM5 15H4V4h11v1"
	iconDown     = "m7 10 5 5 5-5"
	iconDownload = "M12 4v11m-5-4 5 5 5-5M5 20h14"
	iconFile     = "M6 3h8l5 5v13H6zM13 3v6h6"
	iconFolder   = "M3 5h7l2 3h9v11H3z"
	iconMore     = "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6"
	iconPin      = "M8 3h8m-7 0v7l-3 5h12l-3-5V3m-3 12v6"
	iconSearch   = "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 5 5"
)

func icon(path string) app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + path + `"/></svg>`)
}

// handle makes a handler of a change to the state, which is given the event's element.
// go-app keeps an element's first handler until its scope changes, so the scope must hold all that
// the change captures.
func (p *page) handle(change func(element js.Value)) app.EventHandler {
	return func(ctx app.Context, _ app.Event) {
		change(app.JSValue(ctx.JSSrc()))
		p.settle()
	}
}

// pressable returns a button with no content. Its name and scope together identify the action.
func (p *page) pressable(name string, action func(), scope ...any) app.HTMLButton {
	return app.Button().Type("button").OnClick(p.handle(func(js.Value) { action() }), keyOf(name, scope))
}

func (p *page) button(label string, action func(), scope ...any) app.HTMLButton {
	return p.pressable(label, action, scope...).Text(label)
}

func (p *page) iconButton(path, label string, action func(), scope ...any) app.HTMLButton {
	return p.pressable(label, action, scope...).Body(icon(path), app.Text(label))
}

// tool returns a button that shows only its icon.
func (p *page) tool(path, label string, action func(), scope ...any) app.HTMLButton {
	return p.pressable(label, action, scope...).Class("tool").Aria("label", label).Attr("title", label).Body(icon(path))
}

func (p *page) checkbox(label string, checked bool, set func(bool)) app.UI {
	return app.Label().Class("check").Body(
		app.Input().Type("checkbox").Checked(checked).
			OnChange(p.handle(func(box js.Value) { set(box.Get("checked").Bool()) }), label),
		app.Text(label),
	)
}

// An option is one value of a choice.
type option struct{ value, label, about string }

// choice returns a labelled list, with a sentence about the value that is chosen.
func (p *page) choice(id, label string, options []option, value *string) app.UI {
	var list []app.UI
	about := ""
	for i, o := range options {
		list = append(list, app.Option().Value(o.value).Selected(o.value == *value).Text(o.label))
		if i == 0 || o.value == *value {
			about = o.about
		}
	}
	return app.Div().Class("choice").Body(
		app.Label().For(id).Text(label),
		app.Select().ID(id).Aria("describedby", id+"-about").Body(list...).
			OnChange(p.handle(func(list js.Value) { *value = list.Get("value").String() }), id),
		hint(about).ID(id+"-about"),
	)
}

func stack(children ...app.UI) app.HTMLDiv { return app.Div().Class("stack").Body(children...) }

func row(children ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(children...) }

func hint(content string) app.HTMLP { return app.P().Class("hint").Text(content) }

func eyebrow(content string) app.UI { return app.H2().Class("eyebrow").Text(content) }

func notice(message string, actions ...app.UI) app.HTMLDiv {
	return app.Div().Class("notice").Body(append([]app.UI{app.Span().Text(say.Sentence(message))}, actions...)...)
}

func notices(messages []string) app.UI {
	var list []app.UI
	for _, message := range messages {
		list = append(list, notice(message))
	}
	return stack(list...)
}

func fault(message string, actions ...app.UI) app.UI {
	return notice(message, actions...).Class("bad").Role("alert")
}

func progressBar(label string, done float64) app.UI {
	return app.Progress().Aria("label", label).Attr("value", done)
}

// placeholder stands where a result will be.
func placeholder(message string) app.UI {
	return app.Div().Class("waiting").Body(
		app.Raw(`<svg class="ghost" viewBox="0 0 176 76" aria-hidden="true"><rect width="176" height="8" rx="4"/>`+
			`<rect class="lit" y="15" width="150" height="12" rx="6"/><rect y="34" width="168" height="8" rx="4"/>`+
			`<rect class="lit" y="49" width="176" height="12" rx="6"/><rect y="68" width="96" height="8" rx="4"/></svg>`),
		app.P().Text(message),
	)
}

// when returns the element only if the condition holds.
func when(condition bool, element app.UI) app.UI {
	if !condition {
		return nil
	}
	return element
}
