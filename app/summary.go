//go:build js && wasm

package main

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

func (p *page) followSummary() {
	p.catalog.follow(p, "once", wire.Methods)
	if !p.canSummarize() {
		p.summary.reset()
		if p.catalog.value != nil {
			p.warmUp.follow(p, "once", warmUp)
		}
		return
	}
	p.warmUp.rest() // or it would get the progress of a download that the summary waits for
	o, key := p.options(p.draft.Method)
	summarize, marks := p.input.Summarize, p.draft.Marks
	if p.draft.Each {
		summarize = p.input.SummarizeEach
	}
	p.summary.follow(p, keyOf(key, marks, p.draft.Each), func(ctx context.Context, progress func(wire.Progress)) (*wire.Result, error) {
		o.Progress = progress
		return summarize(ctx, o, marks)
	})
}

// warmUp has the engine open its model and weights while the page is empty, so that a paste need not
// wait for that. Nothing shows its result: a failure recurs with the first real summary.
func warmUp(ctx context.Context, _ func(wire.Progress)) (*wire.Result, error) {
	return wire.NewText([]wire.Document{{Text: sample}}).Summarize(ctx, wire.Options{})
}

func (p *page) canSummarize() bool { return p.catalog.value != nil && len(p.input.Sources) > 0 }

// renderUnready says why there is nothing to show yet, if that is so.
func (p *page) renderUnready(empty string) app.UI {
	switch {
	case p.catalog.err != nil:
		return p.catalog.renderFault(p)
	case p.catalog.value == nil:
		return p.catalog.renderProgress("Starting")
	case !p.canSummarize():
		return placeholder("There is no text yet. " + empty)
	}
	return nil
}

// shownSummary is the summary of the topic that is picked, or else of the whole.
func (p *page) shownSummary() *job[*wire.Result] {
	if p.isTopicPicked() {
		return &p.topics.summary
	}
	return &p.summary
}

func (p *page) groups() []draft.Group {
	result := p.shownSummary().value
	if result == nil {
		return nil
	}
	var topics *draft.TopicMap
	if p.draft.Grouped || p.isTopicPicked() {
		topics = p.freshTopics()
	}
	return p.draft.Groups(result.Sentences, topics)
}

func (p *page) renderSummary() []app.UI {
	if p.view != summaryView && p.view != topicsView {
		return nil
	}
	summary := p.shownSummary()
	result := summary.value
	var body []app.UI
	saving := app.P().Class("saving").Role("status")
	if result != nil {
		body = []app.UI{notices(result.Notices), p.renderGroups()}
		saving.Body(
			app.Strong().Text(say.Count(result.Words, "word")+" · "+say.ReadingTime(result.Words)),
			app.Text(", from "+say.Count(result.SourceWords, "word")+" · "+say.ReadingTime(result.SourceWords)),
		)
	}
	// A download is named, since the reader may wait long for it.
	isWaiting := result == nil || summary.progress.Part != ""
	return []app.UI{
		app.Div().Class("summary-head").Body(
			app.Div().Class("working").Body(when(summary.busy && !isWaiting, progressBar("Summarizing", max(summary.progress.Done, 0.05)))),
			eyebrow("Summary"),
			when(result != nil, p.renderExports()),
		),
		row(saving.Class("grow"), p.renderArrangement()).Hidden(result == nil),
		stack(p.renderUnready("Your summary will appear here as you paste or type."), when(isWaiting, summary.renderProgress("Summarizing"))),
		app.Section().Class("stack summary").Aria("label", "Summary").Aria("busy", summary.busy).
			Body(append(body, summary.renderFault(p), when(p.view == summaryView && p.draft.Grouped, p.topics.job.renderFault(p)))...),
		p.renderStruck(),
	}
}

func (p *page) renderArrangement() app.UI {
	return row(
		p.checkbox("By topic", p.draft.Grouped, func(on bool) { p.draft.Grouped = on }),
		when(len(p.input.Sources) > 1, p.checkbox("One by one", p.draft.Each, func(on bool) { p.draft.Each = on })),
	).Class("arrangement")
}

func (p *page) renderExports() app.UI {
	put := func(content, done string) {
		go func() {
			if !copyText(content) {
				done = "The browser did not allow copying. Use Export instead."
			}
			p.update(func() { p.announce(done, false) })
		}()
	}
	return app.Div().Class("slot").Body(
		p.iconButton(iconCopy, "Copy", func() { put(draft.Plain(p.groups()), "Copied.") }).Class("quiet"),
		p.iconButton(iconCopy, "Copy Markdown", func() { put(p.draft.Markdown(p.groups()), "Copied as Markdown.") }).Class("quiet"),
		p.iconButton(iconDownload, "Export", func() {
			download("summary.md", "text/markdown", []byte(p.draft.Markdown(p.groups())))
		}).Class("quiet"),
	)
}

func (p *page) renderGroups() app.UI {
	var parts []app.UI
	for _, g := range p.groups() {
		if g.Name != "" {
			parts = append(parts, app.H3().Class("group-name").Body(when(g.Topic >= 0, swatch(g.Topic)), app.Text(g.Name)))
		}
		var list []app.UI
		for _, s := range g.Sentences {
			list = append(list, p.renderSentence(s))
		}
		parts = append(parts, app.Ol().Class("sentences").Body(list...))
	}
	return app.Div().Body(parts...)
}
