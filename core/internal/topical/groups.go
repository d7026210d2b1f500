package topical

import (
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/topics"
)

// A Group is the sentences whose likeliest topic is the same.
type Group struct {
	Members []int // in source order
	Words   int   // in the members

	topic  int       // in the mixture
	center []float32 // the members' mean
}

// Groups returns a group for each topic that has sentences, the one with the most words first.
// A repeated sentence goes with its first copy.
func (m *TSE) Groups() []Group {
	all := make([]Group, len(m.mixture.Weights))
	sizes := make([]float64, len(all))
	for i, s := range m.space.Text.Sentences {
		topic := topics.Largest(m.Topics[s.Original])
		all[topic].Members = append(all[topic].Members, i)
		all[topic].Words += s.Length
	}
	for topic, g := range all {
		sizes[topic] = float64(g.Words)
	}
	var groups []Group
	for _, topic := range pick.Ranking(sizes) {
		if g := all[topic]; len(g.Members) > 0 {
			g.topic, g.center = topic, make([]float32, tseDims)
			for _, i := range g.Members {
				kernel.Axpy(1/float32(len(g.Members)), m.points[i], g.center)
			}
			groups = append(groups, g)
		}
	}
	return groups
}

// Typicality returns how well each member stands for its group: its cosine with their mean, less for a
// sentence too short to say much or too long to take in.
func (m *TSE) Typicality(g Group) []float64 {
	const shortest, longest = 10.0, 45.0
	center := append([]float32(nil), g.center...)
	kernel.Normalize(center)
	scores := make([]float64, len(g.Members))
	for k, i := range g.Members {
		length := float64(m.space.Text.Sentences[i].Length)
		scores[k] = float64(kernel.Dot(center, m.points[i])) * min(1, length/shortest, longest/length)
	}
	return scores
}

// Likeliest returns the index of the group that a topic vector favours.
func Likeliest(groups []Group, topicVector []float32) int {
	chances := make([]float32, len(groups))
	for k, g := range groups {
		chances[k] = topicVector[g.topic]
	}
	return topics.Largest(chances)
}
