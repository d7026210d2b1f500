//go:build js && wasm

package main

import (
	"cmp"
	"slices"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// method returns the named method, or the default if the engine has no such one.
func (p *page) method(name string) wire.Method {
	if p.catalog.value == nil {
		return wire.Method{}
	}
	methods := p.catalog.value.Methods
	return methods[max(0, slices.IndexFunc(methods, func(m wire.Method) bool { return m.Name == name }))]
}

// options returns what the controls ask of a method, and a key for those options on this input.
func (p *page) options(method string) (wire.Options, string) {
	o := p.draft.Options(p.method(method))
	o.Model = p.model(p.draft.Model).file
	return o, keyOf(p.edition, o.Query, o.Words, o.Method, o.Embedding, o.Similarity, o.Model.Key)
}

func (p *page) renderControls() app.UI {
	return stack(
		app.Div().Class("question").Body(
			icon(iconSearch),
			app.Input().ID("question").Class("field").Type("text").Aria("label", "Question").Attr("autocomplete", "off").
				Placeholder("Ask a question (optional)").
				OnInput(p.handle(func(field js.Value) { p.draft.Question, p.pause = field.Get("value").String(), typingPause })),
		),
		p.renderLength(),
		p.renderMore(),
	).Class("controls").Hidden(p.view == modelsView)
}

func (p *page) renderLength() app.UI {
	const usualWords = 100
	words, amount := p.draft.Words, "Automatic"
	if words > 0 {
		amount = say.Count(words, "word")
	} else if result := p.summary.value; result != nil && !p.draft.Each {
		words = result.Words
	}
	return app.Div().Class("length").Body(
		app.Label().For("length").Text("Length"),
		app.Input().ID("length").Type("range").Max(len(draft.Lengths)-1).Value(draft.Stop(cmp.Or(words, usualWords))).Aria("valuetext", amount).
			OnInput(p.handle(func(slider js.Value) { p.draft.Words = draft.Lengths[slider.Get("valueAsNumber").Int()] })),
		app.Div().Class("amount").Body(
			app.Span().Text(amount),
			when(p.draft.Words > 0, p.tool(iconClose, "Back to automatic", func() {
				p.draft.Words = 0
				byID("length").Call("focus")
			})),
		),
		p.iconButton(iconMore, "More", func() { p.more = !p.more }).Class("quiet").Aria("expanded", p.more),
	)
}

func (p *page) renderMore() app.UI {
	catalog := p.catalog.value
	switch {
	case !p.more:
		return nil
	case catalog == nil:
		return p.catalog.renderProgress("Starting")
	}
	var methods, models []option
	for _, m := range catalog.Methods {
		methods = append(methods, option{m.Name, m.Name, say.Sentence(m.About)})
	}
	methods[0].label += " (default)"
	for _, m := range p.allModels() {
		models = append(models, option{m.id, m.name, m.about()})
	}
	part := func(id, label string, names []string, value *string) app.UI {
		if p.view != compareView && !slices.Contains(p.method(p.draft.Method).Options, id) {
			return nil
		}
		options := []option{{"", "The method’s own", say.About(id, "")}}
		for _, name := range names {
			options = append(options, option{name, name, say.About(id, name)})
		}
		return p.choice(id, label, options, value)
	}
	return app.Div().Class("card more").Body(
		when(p.view != compareView, p.choice("method", "Method", methods, &p.draft.Method)),
		p.choice("model", "Model", models, &p.draft.Model),
		part("embedding", "Embedding", catalog.Embeddings, &p.draft.Embedding),
		part("similarity", "Similarity", catalog.Similarities, &p.draft.Similarity),
		p.renderMissingPacks(),
	)
}
