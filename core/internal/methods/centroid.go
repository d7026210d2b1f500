package methods

import (
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
)

// centroid is MEAD (Radev et al. 2004, thesis 5.2.1). It clusters the documents by topic, and scores
// sentence i of a document of n, counted from 0, by
//
//	C + P + F - R * (the highest C + P + F)
//
// C sums the centroid's values for the sentence's words, scaled so that the best in the cluster has 1.
// P is (n-i)/n, and F the tf-idf cosine with the document's first sentence. R is the largest overlap with a
// chosen sentence, as Dice's coefficient of their stems.
//
// MEAD writes one summary a cluster. Here the clusters share one, in proportion to their documents.
func centroid(ctx context.Context, job *Job) error {
	clusters, err := Keep(job.Input, "centroid", nil, func() ([]*topicCluster, error) { return clusterDocuments(ctx, job.Space) })
	if err != nil {
		return err
	}
	among, err := job.Shortlist(ctx)
	if err != nil {
		return err
	}
	bags := job.Space.Bags()
	m := &mead{bags: subset(bags, among), overlaps: make([]float64, len(among)), taken: map[*topicCluster]int{}}
	values, best := make([]float64, len(among)), map[*topicCluster]float64{}
	for k, i := range among {
		cluster := clusters[job.Text.Sentences[i].Document]
		for _, term := range bags[i] {
			values[k] += float64(float64(term.Count) * cluster.centroid[term.Stem])
		}
		m.clusters, best[cluster] = append(m.clusters, cluster), max(best[cluster], values[k], math.SmallestNonzeroFloat64)
	}
	for k, i := range among {
		document := job.Text.Sentences[i].Document
		first, end := job.Text.Starts[document], job.Text.Starts[document+1]
		m.scores = append(m.scores, values[k]/best[m.clusters[k]]+float64(end-i)/float64(end-first)+float64(bags[i].Cosine(bags[first])))
	}
	m.highest = slices.Max(m.scores)
	return job.Greedy(ctx, among, m, pick.Rules{ThroughLosses: true, Unscaled: true})
}

// A mead is the scores of sentences, given those chosen.
type mead struct {
	bags             []embed.Bag
	clusters         []*topicCluster
	scores, overlaps []float64
	highest          float64
	taken            map[*topicCluster]int
}

// Gain weighs a score by its cluster's quotient, as D'Hondt's method shares out seats.
func (m *mead) Gain(k int) float64 {
	score, cluster := m.scores[k]-float64(m.highest*m.overlaps[k]), m.clusters[k]
	if score < 0 {
		return score
	}
	return score * float64(cluster.documents) / float64(1+m.taken[cluster])
}

func (m *mead) Add(k int) {
	m.taken[m.clusters[k]]++
	chosen := make(map[int32]bool, len(m.bags[k]))
	for _, term := range m.bags[k] {
		chosen[term.Stem] = true
	}
	for l, bag := range m.bags {
		shared := 0
		for _, term := range bag {
			if chosen[term.Stem] {
				shared++
			}
		}
		m.overlaps[l] = max(m.overlaps[l], 2*float64(shared)/float64(max(1, len(bag)+len(m.bags[k]))))
	}
}

// A topicCluster is documents on one topic. Its centroid is kept as the sum of their tf-idf vectors.
type topicCluster struct {
	documents int
	centroid  map[int32]float64
	squares   float64 // of the centroid
}

// clusterDocuments returns each document's cluster, from one pass as in topic detection and tracking:
// a document joins the nearest cluster if their cosine is above 0.1, and otherwise starts one.
func clusterDocuments(ctx context.Context, space *embed.Space) ([]*topicCluster, error) {
	const leastCosine = 0.1
	var clusters, of []*topicCluster
	starts, vector := space.Text.Starts, make([]float64, len(space.Text.Spread))
	for d := range len(starts) - 1 {
		var stems []int32
		for _, term := range slices.Concat(space.Bags()[starts[d]:starts[d+1]]...) {
			if vector[term.Stem] == 0 {
				stems = append(stems, term.Stem)
			}
			vector[term.Stem] += float64(float32(float32(term.Count) * space.IDF(term.Stem)))
		}
		weights := make([]float64, len(stems))
		for s, stem := range stems {
			weights[s], vector[stem] = vector[stem], 0
		}
		squares := dot64(weights, weights)
		nearest, highest, product := &topicCluster{centroid: map[int32]float64{}}, leastCosine, 0.0
		for _, c := range clusters {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			dot := 0.0
			for s, stem := range stems {
				dot += float64(weights[s] * c.centroid[stem])
			}
			if cosine := dot / math.Sqrt(squares*c.squares); dot > 0 && cosine > highest {
				nearest, highest, product = c, cosine, dot
			}
		}
		if nearest.documents++; nearest.documents == 1 {
			clusters = append(clusters, nearest)
		}
		for s, stem := range stems {
			nearest.centroid[stem] += weights[s]
		}
		nearest.squares += squares + product + product
		of = append(of, nearest)
	}
	return of, nil
}
