//go:build js && wasm

package main

import (
	"context"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/layout"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

const noTopic = -1

type topicsState struct {
	job job[*draft.TopicMap]
	// model is the key of the model that the topics come from.
	model  string
	picked int
	// summary is that of the picked topic.
	summary job[*wire.Result]
	// atlas is the map's markup, and drawn all that it was drawn from.
	atlas string
	drawn struct {
		topics  *draft.TopicMap
		summary *wire.Result
		picked  int
	}
}

// freshTopics returns the map if it is of the present text.
func (p *page) freshTopics() *draft.TopicMap {
	if m := p.topics.job.value; m != nil && m.Input == p.input {
		return m
	}
	return nil
}

func (p *page) isTopicPicked() bool {
	return p.view == topicsView && p.topics.picked != noTopic && p.freshTopics() != nil
}

func (p *page) followTopics() {
	t, input := &p.topics, p.input
	o, key := p.options(p.draft.Method)
	if !p.canSummarize() || t.model != o.Model.Key {
		t.job.reset()
		t.model, t.picked = o.Model.Key, noTopic
	}
	if !p.canSummarize() || p.view != topicsView && (p.view != summaryView || !p.draft.Grouped) {
		t.job.rest()
	} else {
		t.job.follow(p, keyOf(p.edition, o.Query), func(ctx context.Context, progress func(wire.Progress)) (*draft.TopicMap, error) {
			return input.Topics(ctx, wire.Options{Query: o.Query, Model: o.Model, Progress: progress})
		})
	}
	if !p.isTopicPicked() {
		t.summary.reset()
		return
	}
	m, picked, marks := t.job.value, t.picked, p.draft.Marks
	t.summary.follow(p, keyOf(key, marks, picked), func(ctx context.Context, progress func(wire.Progress)) (*wire.Result, error) {
		o.Progress = progress
		return input.Summarize(ctx, o, m.Only(picked, marks))
	})
}

func (p *page) pickTopic(topic int) {
	if topic == p.topics.picked || p.freshTopics() == nil {
		topic = noTopic
	}
	p.topics.picked = topic
}

func hue(topic int) string { return "hue-" + strconv.Itoa(topic%layout.Hues) }

func swatch(topic int) app.UI { return app.Span().Class("swatch", hue(topic)) }

func (p *page) renderTopics() []app.UI {
	t := &p.topics
	if p.view != topicsView || !p.canSummarize() {
		return nil
	}
	head := app.Div().Class("summary-head").Body(
		eyebrow("Topics"),
		when(p.isTopicPicked(), p.button("Back to all topics", func() { t.picked = noTopic }).Class("quiet")),
	)
	m := t.job.value
	if m == nil {
		return []app.UI{head, t.job.renderFault(p), t.job.renderProgress("Finding the topics")}
	}
	legend := "Each dot is a sentence. Ringed ones are in the summary."
	if m.Query != nil {
		legend += " The star is your question."
	}
	return []app.UI{
		head,
		app.Div().Class("atlas").Aria("busy", t.job.busy).Body(
			app.Div().Class("card map").OnClick(p.onMapClick).Body(app.Raw(p.atlas()), hint(legend)),
			p.renderTopicList(m),
		),
		notices(m.Notices),
	}
}

func (p *page) atlas() string {
	t := &p.topics
	now := t.drawn
	if now.topics, now.summary, now.picked = t.job.value, p.shownSummary().value, t.picked; now != t.drawn {
		var sentences []wire.Sentence
		if now.summary != nil {
			sentences = now.summary.Sentences
		}
		t.drawn, t.atlas = now, layout.Atlas(now.topics, sentences, now.picked)
	}
	return t.atlas
}

func (p *page) onMapClick(_ app.Context, e app.Event) {
	if topic, err := strconv.Atoi(text(app.JSValue(e.Get("target")).Get("dataset").Get("topic"))); err == nil {
		p.pickTopic(topic)
		p.settle()
	}
}

func (p *page) renderTopicList(m *draft.TopicMap) app.UI {
	cover := make([]int, len(m.Topics))
	if p.summary.value != nil {
		cover = m.Cover(p.summary.value.Sentences)
	}
	var list []app.UI
	for i, topic := range m.Topics {
		facts := []string{"Not in the summary"}
		state := app.Span().Class("hint cover")
		if cover[i] > 0 {
			facts[0] = strconv.Itoa(cover[i]) + " in the summary"
		} else {
			state.Class("missed")
		}
		if len(m.Input.Sources) > 1 {
			facts = append(facts, say.Count(len(topic.Documents), "document"))
		}
		if m.Query != nil && m.Query.Topic == i {
			facts = append(facts, "★ your question")
		}
		list = append(list, app.Li().Body(
			p.pressable("topic", func() { p.pickTopic(i) }, i).Class("topic", hue(i)).Aria("pressed", i == p.topics.picked).Body(
				swatch(i),
				app.Span().Text(topic.Label),
				app.Span().Class("hint").Text(say.Percent(topic.Share)),
				state.Text(strings.Join(facts, " · ")),
			),
		))
	}
	return app.Ul().Class("topic-list").Aria("label", "Topics").Body(list...)
}
