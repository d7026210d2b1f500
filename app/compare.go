//go:build js && wasm

package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// A trial is a method's result, with the key of the options that it was for.
type trial struct {
	*wire.Trial
	options string
}

type compareState struct {
	// trials has a job for each method that has been compared.
	trials map[string]*job[*trial]
}

// compared returns the methods to compare: at first the default, a classic and the baseline.
func (p *page) compared() []string {
	names := p.draft.Compared
	if len(names) == 0 {
		names = []string{p.method("").Name, "lexrank", "lead"}
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return p.method(name).Name != name })
}

// followTrials runs the methods one at a time, so that each is timed alone.
func (p *page) followTrials() {
	c := &p.compare
	var names []string
	if p.view == compareView && p.canSummarize() {
		names = p.compared()
	}
	for name, run := range c.trials {
		if !slices.Contains(names, name) {
			run.stop()
			delete(c.trials, name)
		}
	}
	engineBusy := p.summary.busy
	for _, name := range names {
		if c.trials[name] == nil {
			c.trials[name] = &job[*trial]{}
		}
		run, input, reference := c.trials[name], p.input, p.draft.Reference
		o, options := p.options(name)
		key, last := keyOf(options, reference), run.value
		if engineBusy && key != run.key {
			run.stop()
			continue
		}
		run.follow(p, key, func(ctx context.Context, progress func(wire.Progress)) (*trial, error) {
			o.Progress = progress
			result, err := input.Trial(ctx, o, reference)
			if err != nil {
				return nil, err
			}
			if last != nil && last.options == options {
				// Only the reference is new, and the engine has kept what took the time.
				result.Milliseconds = last.Milliseconds
			}
			return &trial{result, options}, nil
		})
		engineBusy = engineBusy || run.busy
	}
}

func (p *page) renderCompare() []app.UI {
	if p.view != compareView {
		return nil
	}
	if unready := p.renderUnready("Add some, and see what each method makes of it."); unready != nil {
		return []app.UI{unready}
	}
	names := p.compared()
	var agreement draft.Agreement
	for _, name := range names {
		if run := p.compare.trials[name]; run != nil && run.value != nil {
			agreement.Add(run.value.Result.Sentences)
		}
	}
	var columns []app.UI
	for _, name := range names {
		if run := p.compare.trials[name]; run != nil {
			columns = append(columns, p.renderTrial(name, run, &agreement))
		}
	}
	return []app.UI{
		app.Div().Class("summary-head").Body(eyebrow("Methods to compare")),
		p.renderMethodChips(names),
		p.renderScores(names, &agreement),
		app.Div().Class("choice").Body(
			app.Label().For("reference").Text("Reference summary"),
			app.Textarea().ID("reference").Class("field").Rows(1).Placeholder("Paste one to score each method with ROUGE").
				OnInput(p.handle(func(field js.Value) { p.draft.Reference, p.pause = field.Get("value").String(), 2*typingPause })),
		),
		app.Div().Class("columns").Body(columns...),
	}
}

func (p *page) renderMethodChips(names []string) app.UI {
	var chips []app.UI
	for _, m := range p.catalog.value.Methods {
		chips = append(chips, p.button(m.Name, func() {
			names := p.compared()
			if i := slices.Index(names, m.Name); i < 0 {
				p.draft.Compared = append(names, m.Name)
			} else if len(names) > 1 {
				p.draft.Compared = slices.Delete(names, i, i+1)
			}
		}).Aria("pressed", slices.Contains(names, m.Name)).Attr("title", m.About))
	}
	return app.Div().Class("chips").Role("group").Aria("label", "Methods to compare").Body(chips...)
}

func (p *page) renderScores(names []string, agreement *draft.Agreement) app.UI {
	heads := []string{"Method", "Time", "Words", "Sentences shared"}
	var best []float64
	for _, run := range p.compare.trials {
		if run.value == nil {
			continue
		}
		for i, r := range run.value.Rouge {
			if i == len(best) {
				heads, best = append(heads, r.Name+" F1"), append(best, 0)
			}
			best[i] = max(best[i], r.F1)
		}
	}
	var head, rows []app.UI
	for _, h := range heads {
		head = append(head, app.Th().Scope("col").Text(h))
	}
	for _, name := range names {
		cells := []app.UI{app.Th().Scope("row").Text(name)}
		if run := p.compare.trials[name]; run != nil && run.value != nil {
			t := run.value
			cells = append(cells,
				app.Td().Text(say.Duration(t.Milliseconds)),
				app.Td().Text(t.Result.Words),
				app.Td().Text(fmt.Sprintf("%d of %d", agreement.Shared(t.Result.Sentences), len(t.Result.Sentences))),
			)
			for i, r := range t.Rouge {
				cell := app.Td().Text(strconv.FormatFloat(100*r.F1, 'f', 1, 64)).
					Attr("title", "Recall "+say.Percent(r.Recall)+", precision "+say.Percent(r.Precision))
				if r.F1 == best[i] && r.F1 > 0 {
					cell.Class("best")
				}
				cells = append(cells, cell)
			}
		}
		for len(cells) < len(heads) {
			cells = append(cells, app.Td().Text("–"))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Div().Class("scroll-x").TabIndex(0).Role("group").Aria("label", "Scores").
		Body(app.Table().Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...)))
}

func (p *page) renderTrial(name string, run *job[*trial], agreement *draft.Agreement) app.UI {
	var result *wire.Result
	if run.value != nil {
		result = &run.value.Result
	}
	return p.renderColumn(name, result, agreement, run.renderFault(p), when(result == nil, run.renderProgress("Summarizing"))).
		Aria("busy", run.busy || run.key == "")
}

// renderColumn shows one of several summaries, with the sentences that they agree on marked.
func (p *page) renderColumn(name string, result *wire.Result, agreement *draft.Agreement, state ...app.UI) app.HTMLSection {
	parts := append([]app.UI{app.H3().Text(name)}, state...)
	if result != nil {
		var list []app.UI
		for _, s := range result.Sentences {
			words, votes := app.Text(s.Text), agreement.Votes(s)
			verdict := fmt.Sprintf("In %d of %d", votes, agreement.Summaries)
			switch votes {
			case 1:
				verdict = "Only here"
			case agreement.Summaries:
				words = app.Mark().Text(s.Text)
			default:
				words = app.Span().Class("some").Text(s.Text)
			}
			list = append(list, app.Li().Body(p.quote(s).Body(words), hint(verdict)))
		}
		parts = append(parts, notices(result.Notices), app.Ol().Body(list...))
	}
	return app.Section().Class("card stack").Aria("label", name).Body(parts...)
}
