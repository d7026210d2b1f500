package core

import (
	"context"
	"fmt"
	"slices"

	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
)

// A TopicMap says what a text is about, and where each sentence belongs.
type TopicMap struct {
	// Topics are in falling order of Share. None is empty.
	Topics []Topic `json:"topics"`
	// Points has every sentence, in source order.
	Points []TopicPoint `json:"points"`
	// Query is the place of the question, if there is one that names a subject.
	Query *QueryPoint `json:"query,omitempty"`
	// Notices tell the reader why this map may be weaker than usual.
	Notices []string `json:"notices"`
}

// A Topic is a group of sentences that are close in meaning.
type Topic struct {
	// Label is a few words that are common in the topic and rare outside it. No two are the same.
	Label string `json:"label"`
	// Share is its part of the text's words, from 0 to 1.
	Share float64 `json:"share"`
	// Sentences are the most typical ones, up to three, the best first.
	Sentences []Sentence `json:"sentences"`
	// Documents are those that it comes from, as indexes, the one that gives it the most words first.
	Documents []int `json:"documents"`
}

// A TopicPoint is a sentence on the map. X and Y run from 0 to 1, and Topic is an index into Topics.
type TopicPoint struct {
	Document int     `json:"document"`
	Start    int     `json:"start"`
	End      int     `json:"end"`
	Topic    int     `json:"topic"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
}

// A QueryPoint is the question on the map, in the topic that is closest to it.
type QueryPoint struct {
	Topic int     `json:"topic"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

// Outside returns the sentences of every other topic. As Options.Exclude, they make a summary of this one.
func (m *TopicMap) Outside(topic int) []Ref {
	var refs []Ref
	for _, point := range m.Points {
		if point.Topic != topic {
			refs = append(refs, Ref{point.Document, point.Start})
		}
	}
	return refs
}

// Topics returns the topics that the tse method finds, and shares that method's training. Of the
// options it reads only Query, Topics, Model and Progress.
func (p *Prepared) Topics(ctx context.Context, options Options) (*TopicMap, error) {
	options = Options{Query: options.Query, Topics: options.Topics, Model: options.Model, Progress: options.Progress}
	if err := options.checkValues(); err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	job, err := p.newJob(ctx, options)
	if err != nil {
		return nil, err
	}
	setQuery(job, options.Query, "no topic is marked.", "The marked topic is only the closest.")
	model, err := job.TSE(ctx)
	if err != nil {
		return nil, err
	}
	groups := model.Groups()
	if len(groups) < options.Topics && options.Topics <= job.Different() {
		job.Notice(fmt.Sprintf("Only %d of the %d topics have sentences of their own.", len(groups), options.Topics))
	}
	layout, err := model.Layout(ctx, groups)
	if err != nil {
		return nil, err
	}
	m := &TopicMap{Points: make([]TopicPoint, len(job.Text.Sentences)), Notices: job.Notices}
	labels := map[string]int{}
	for k, group := range groups {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		label := model.Label(group)
		if labels[label]++; labels[label] > 1 {
			label = fmt.Sprintf("%s (%d)", label, labels[label])
		}
		m.Topics = append(m.Topics, Topic{
			Label:     label,
			Share:     float64(group.Words) / float64(job.Text.Length),
			Sentences: p.bestSentences(job.Text, group.Members, model.Typicality(group)),
			Documents: sources(job.Text, group.Members),
		})
		for _, i := range group.Members {
			s := &job.Text.Sentences[i]
			x, y := layout.Place(k, model.Sentences.Row(i))
			m.Points[i] = TopicPoint{s.Document, s.Start, s.End, k, x, y}
		}
	}
	if len(job.Subjects()) > 0 {
		v := model.Settle(model.Embed(job.Subjects()))
		topicVector, err := model.TopicsOf(ctx, v)
		if err != nil {
			return nil, err
		}
		m.Query = &QueryPoint{Topic: topical.Likeliest(groups, topicVector)}
		m.Query.X, m.Query.Y = layout.Place(m.Query.Topic, v)
	}
	return m, nil
}

// bestSentences returns the three distinct members that score highest.
func (p *Prepared) bestSentences(t *text.Text, members []int, scores []float64) []Sentence {
	selection := pick.New(t.Sentences, pick.Budget{Sentences: 3}, nil, nil)
	selection.ByScore(members, scores)
	best := make([]Sentence, len(selection.Chosen))
	for k, choice := range selection.Chosen {
		best[k] = p.sentence(t, choice)
	}
	return best
}

// sources returns the documents of the members, the one with the most words among them first.
func sources(t *text.Text, members []int) []int {
	words := make([]float64, len(t.Titles))
	for _, i := range members {
		words[t.Sentences[i].Document] += float64(t.Sentences[i].Length)
	}
	return slices.DeleteFunc(pick.Ranking(words), func(d int) bool { return words[d] == 0 })
}
