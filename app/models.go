//go:build js && wasm

package main

import (
	"context"
	"path"
	"slices"
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/wire"
)

const neighbourCount = 10

type modelsState struct {
	packs       []*model
	importFault error
	adaptState

	// inspected is the model that is set beside the general one, by a word's neighbours and by its summary.
	inspected  *model
	word       string
	neighbours [2]job[[]wire.Neighbour]
	summaries  [2]job[*wire.Result]
}

// addToModels imports the packs among dropped files, and reads the rest to learn from.
func (p *page) addToModels(files []file) {
	p.models.files.add(p, slices.DeleteFunc(files, func(f file) bool {
		extension := strings.ToLower(path.Ext(f.name))
		isModel := f.err == nil && (extension == ".pack" || extension == ".pith")
		if isModel {
			p.importPack(f)
		}
		return isModel
	}))
}

func (p *page) inspect(m *model) {
	s := &p.models
	s.inspected = m
	s.neighbours[1].reset()
	s.summaries[1].reset()
	p.ctx.Defer(func(app.Context) {
		if card := byID("inspection"); card.Truthy() {
			card.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

func (p *page) followModels() {
	s := &p.models
	p.followServer()
	if m := s.inspected; m != nil && m.data != nil && m != s.candidate && !slices.Contains(s.packs, m) {
		s.inspected = nil
	}
	for side := range 2 {
		neighbours, summary := &s.neighbours[side], &s.summaries[side]
		if p.view != modelsView || s.inspected == nil {
			neighbours.rest()
			summary.rest()
			continue
		}
		file, word, input := [2]wire.File{{}, s.inspected.file}[side], strings.TrimSpace(s.word), p.input
		if word == "" {
			neighbours.reset()
		} else {
			neighbours.follow(p, keyOf(file.Key, word), func(ctx context.Context, _ func(wire.Progress)) ([]wire.Neighbour, error) {
				return wire.Neighbours(ctx, file, word, neighbourCount)
			})
		}
		if !p.canSummarize() {
			summary.reset()
			continue
		}
		o, key := p.options(p.draft.Method)
		summary.follow(p, keyOf(key, file.Key), func(ctx context.Context, progress func(wire.Progress)) (*wire.Result, error) {
			o.Model, o.Progress = file, progress
			return input.Summarize(ctx, o, nil)
		})
	}
}

func (p *page) fillModelFields() {
	s := &p.models
	setValue("word", s.word)
	setValue("token", s.token)
	if s.candidate != nil {
		setValue("pack-name", s.candidate.name)
	}
	for _, m := range s.packs {
		// A name takes effect when it is complete, so the one being typed is left alone.
		if id := "name-" + m.id; !document.Get("activeElement").Equal(byID(id)) {
			setValue(id, m.name)
		}
	}
}

func (p *page) renderModels() []app.UI {
	if p.view != modelsView {
		return nil
	}
	return []app.UI{
		app.H2().Class("lede").Text("Teach Pith your field"),
		app.P().Class("saving").Text("A model tells Pith which words are alike. Adapt it to your own documents, then see for yourself whether the summaries improve: the gain can be small."),
		p.renderAdapt(),
		stack(p.renderInspection()),
		p.renderPacks(),
	}
}

func (p *page) renderInspection() app.UI {
	s := &p.models
	if s.inspected == nil {
		return nil
	}
	var agreement draft.Agreement
	for side := range 2 {
		if result := s.summaries[side].value; result != nil {
			agreement.Add(result.Sentences)
		}
	}
	var neighbours, summaries []app.UI
	for side, name := range [2]string{"Before: general", "After: " + s.inspected.name} {
		neighbours = append(neighbours, p.renderNeighbours(name, &s.neighbours[side]))
		summary := &s.summaries[side]
		summaries = append(summaries, p.renderColumn(name, summary.value, &agreement,
			summary.renderFault(p), when(summary.value == nil, summary.renderProgress("Summarizing"))))
	}
	verdict := "Add text to the source to compare its summaries."
	if agreement.Summaries == 2 {
		verdict = "The two summaries of the source differ. Marked sentences are in both."
		if s.summaries[0].value.Summary == s.summaries[1].value.Summary {
			verdict = "Both models give the same summary of the source."
		}
	} else if p.canSummarize() {
		verdict = "Summarizing the source with each model…"
	}
	return app.Section().ID("inspection").Class("card stack").Aria("label", "Before and after").Body(
		row(app.H3().Class("grow").Text("Before and after"), p.tool(iconClose, "Close", func() { s.inspected = nil })),
		app.Div().Class("choice").Body(
			app.Label().For("word").Text("Look up a word’s neighbours"),
			app.Input().ID("word").Class("field").Type("text").Attr("autocomplete", "off").
				OnInput(p.handle(func(field js.Value) { s.word, p.pause = field.Get("value").String(), typingPause })),
		),
		app.Div().Class("columns neighbours").Hidden(strings.TrimSpace(s.word) == "").Body(neighbours...),
		hint(verdict),
		app.Div().Class("columns").Hidden(!p.canSummarize()).Body(summaries...),
	)
}

func (p *page) renderNeighbours(name string, neighbours *job[[]wire.Neighbour]) app.UI {
	var words []string
	for _, n := range neighbours.value {
		words = append(words, n.Word)
	}
	list := app.P().Class("words").Text(strings.Join(words, ", "))
	if words == nil && !neighbours.busy && neighbours.err == nil {
		list = hint("This model does not know the word.")
	}
	return app.Div().Aria("busy", neighbours.busy).Body(app.H4().Class("hint").Text(name), list, neighbours.renderFault(p))
}
