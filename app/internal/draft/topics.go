package draft

import (
	"slices"

	"github.com/pith/pith/app/wire"
)

// A TopicMap is the part of core's TopicMap that the app shows.
type TopicMap struct {
	// Input is what the map was made from.
	Input  *Input `json:"-"`
	Topics []struct {
		Label     string  `json:"label"`
		Share     float64 `json:"share"`
		Documents []int   `json:"documents"`
	} `json:"topics"`
	Points  []Point  `json:"points"`
	Query   *Point   `json:"query"`
	Notices []string `json:"notices"`
}

// A Point is a sentence, or the question, on the map. X and Y run from 0 to 1.
type Point struct {
	Source int     `json:"document"`
	Start  int     `json:"start"`
	End    int     `json:"end"`
	Topic  int     `json:"topic"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
}

func (p Point) mark() Mark { return Mark{Source: p.Source, Start: p.Start, End: p.End} }

// Find returns a sentence's point. It may find none if the text has changed since the map was made.
func (m *TopicMap) Find(s wire.Sentence) (Point, bool) {
	order := func(source int) int { return slices.Index(m.Input.Sources, source) }
	i, found := slices.BinarySearchFunc(m.Points, s, func(p Point, s wire.Sentence) int {
		if p.Source != s.Document {
			return order(p.Source) - order(s.Document)
		}
		return p.Start - s.Start
	})
	if !found {
		return Point{}, false
	}
	return m.Points[i], true
}

// Cover counts the sentences that fall in each topic.
func (m *TopicMap) Cover(sentences []wire.Sentence) []int {
	counts := make([]int, len(m.Topics))
	for _, s := range sentences {
		if p, ok := m.Find(s); ok {
			counts[p.Topic]++
		}
	}
	return counts
}

// Only returns the marks that confine a summary to one topic: the reader's own inside it, and a
// strike on every sentence outside.
func (m *TopicMap) Only(topic int, marks []Mark) []Mark {
	var only []Mark
	for _, p := range m.Points {
		mark := p.mark()
		if p.Topic != topic {
			mark.Struck = true
			only = append(only, mark)
		} else if i := slices.IndexFunc(marks, mark.Overlaps); i >= 0 {
			only = append(only, marks[i])
		}
	}
	return only
}
