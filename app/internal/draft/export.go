package draft

import (
	"strings"

	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/internal/markdown"
)

// A Group is sentences of a summary under a name, or under none.
type Group struct {
	Name string
	// Topic is -1 unless the group is one.
	Topic     int
	Sentences []wire.Sentence
}

// Groups arranges a summary by topic if there is a map, by document if each has its own summary,
// and otherwise as one group.
func (d *Draft) Groups(sentences []wire.Sentence, topics *TopicMap) []Group {
	var groups []Group
	index := map[int]int{}
	for _, s := range sentences {
		key, group := -1, Group{Topic: -1}
		if topics != nil {
			if p, ok := topics.Find(s); ok {
				key, group = p.Topic, Group{Name: topics.Topics[p.Topic].Label, Topic: p.Topic}
			}
		} else if d.Each && len(d.Files) > 0 {
			key, group.Name = s.Document, d.Document(s.Document).Name
		}
		i, ok := index[key]
		if !ok {
			i, index[key] = len(groups), len(groups)
			groups = append(groups, group)
		}
		groups[i].Sentences = append(groups[i].Sentences, s)
	}
	return groups
}

// SourceName returns the name to cite a source by, which a text on its own does not need.
func (d *Draft) SourceName(source int) string {
	if len(d.Files) == 0 {
		return ""
	}
	return d.Document(source).Name
}

// Plain returns a summary as text, one sentence a line.
func Plain(groups []Group) string {
	var parts []string
	for _, g := range groups {
		var part strings.Builder
		if g.Name != "" {
			part.WriteString(g.Name + "\n")
		}
		for _, s := range g.Sentences {
			part.WriteString(s.Text + "\n")
		}
		parts = append(parts, part.String())
	}
	return strings.Join(parts, "\n")
}

// Markdown returns a summary as a list in which each sentence names its source.
func (d *Draft) Markdown(groups []Group) string {
	var parts []string
	if question := markdown.Escape(d.Question); question != "" {
		parts = append(parts, "# "+question+"\n")
	}
	for _, g := range groups {
		var part strings.Builder
		if g.Name != "" {
			part.WriteString("## " + markdown.Escape(g.Name) + "\n\n")
		}
		for _, s := range g.Sentences {
			part.WriteString(markdown.Item(s.Text, d.SourceName(s.Document), s.Heading, s.Page))
		}
		parts = append(parts, part.String())
	}
	return strings.Join(parts, "\n")
}
