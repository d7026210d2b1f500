package eval

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/topics"
	"github.com/pith/pith/core/vectors"
)

func scorePairs(ctx context.Context, m *vectors.Model, items []wordItem) ([]float64, error) {
	ours, theirs := make([]float64, len(items)), make([]float64, len(items))
	for i, item := range items {
		ours[i], theirs[i] = float64(kernel.Dot(phraseVector(m, item.parts[0]), phraseVector(m, item.parts[1]))), item.score
	}
	return []float64{spearman(ours, theirs)}, ctx.Err()
}

// spearman is the correlation of the ranks, where equals share their mean rank.
// It is 0 if either side has no spread.
func spearman(x, y []float64) float64 {
	centredRanks := func(values []float64) []float64 {
		sorted, ranks := slices.Sorted(slices.Values(values)), make([]float64, len(values))
		for i, v := range values {
			first, _ := slices.BinarySearch(sorted, v)
			end, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
			ranks[i] = float64(first+end-len(values)) / 2
		}
		return ranks
	}
	x, y = centredRanks(x), centredRanks(y)
	var xy, xx, yy float64
	for i := range x {
		xy, xx, yy = xy+x[i]*y[i], xx+x[i]*x[i], yy+y[i]*y[i]
	}
	return xy / max(math.Sqrt(xx*yy), math.SmallestNonzeroFloat64)
}

// scoreAnalogies answers a:b = c:? with the word nearest to b − a + c, other than
// those three (thesis eq. 4.2). That nearness is a sum of three cosines, and
// questions reuse a few hundred words, so it finds each word's cosines only once.
func scoreAnalogies(ctx context.Context, m *vectors.Model, items []wordItem) ([]float64, error) {
	var terms [][]float32
	numbers, questions := map[string]int{}, make([][3]int, len(items))
	for i, item := range items {
		for k := range questions[i] {
			key := strings.Join(item.parts[k], " ")
			if _, ok := numbers[key]; !ok {
				numbers[key], terms = len(terms), append(terms, phraseVector(m, item.parts[k]))
			}
			questions[i][k] = numbers[key]
		}
	}
	answers, best := make([]string, len(items)), slices.Repeat([]float32{-4}, len(items))
	vector, cosines := make([]float32, m.Dims()), make([]float32, len(terms))
	for id := range m.Len() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		m.Vector(id, vector)
		kernel.Normalize(vector)
		for t, term := range terms {
			cosines[t] = kernel.Dot(vector, term)
		}
		own, asked := numbers[m.Word(id)]
		for i, q := range questions {
			if sum := cosines[q[1]] - cosines[q[0]] + cosines[q[2]]; sum > best[i] && !(asked && slices.Contains(questions[i][:], own)) {
				answers[i], best[i] = m.Word(id), sum
			}
		}
	}
	right := 0
	for i, item := range items {
		if slices.Equal(item.parts[3], answers[i:i+1]) {
			right++
		}
	}
	return []float64{float64(right) / float64(len(items))}, nil
}

// scoreSynonyms counts the questions whose first choice is strictly the nearest.
func scoreSynonyms(ctx context.Context, m *vectors.Model, items []wordItem) ([]float64, error) {
	right := 0
	for _, item := range items {
		word := phraseVector(m, item.parts[0])
		answer := kernel.Dot(word, phraseVector(m, item.parts[1]))
		beats := func(choice []string) bool {
			return !slices.Equal(choice, item.parts[1]) && kernel.Dot(word, phraseVector(m, choice)) >= answer
		}
		if !slices.ContainsFunc(item.parts[2:], beats) {
			right++
		}
	}
	return []float64{float64(right) / float64(len(items))}, ctx.Err()
}

// scoreClustering runs k-means with a cluster for each category. Purity is the share of
// words that belong to their cluster's commonest category, here a mean over ten seeds.
func scoreClustering(ctx context.Context, m *vectors.Model, items []wordItem) ([]float64, error) {
	const seeds = 10
	points, categories := make(topics.Dense, len(items)), map[string]int{}
	for i, item := range items {
		points[i] = phraseVector(m, item.parts[0])
		if _, ok := categories[item.category]; !ok {
			categories[item.category] = len(categories)
		}
	}
	pure := 0
	for seed := range uint64(seeds) {
		clusters, err := topics.KMeans(ctx, points, len(categories), seed)
		if err != nil {
			return nil, err
		}
		counts, most := map[[2]int]int{}, make([]int, len(clusters.Centers))
		for i, cluster := range clusters.Of {
			cell := [2]int{cluster, categories[items[i].category]}
			counts[cell]++
			most[cluster] = max(most[cluster], counts[cell])
		}
		for _, n := range most {
			pure += n
		}
	}
	return []float64{float64(pure) / float64(seeds*len(items))}, nil
}

// scoreGlossary asks how many of a term's nearest words are in its definition
// (thesis 4.1, which swaps the names of precision and recall). The reciprocal
// rank is that of the first such word, and 0 if none is among the 20 nearest.
func scoreGlossary(ctx context.Context, m *vectors.Model, items []wordItem) ([]float64, error) {
	depths := [3]int{5, 10, 20}
	terms, longest := make([][]float32, len(items)), 0
	for i, item := range items {
		terms[i], longest = phraseVector(m, item.parts[0]), max(longest, len(item.parts[0]))
	}
	nearest, err := m.Nearest(ctx, terms, depths[2]+longest)
	if err != nil {
		return nil, err
	}
	scores, share := make([]float64, 7), 1/float64(len(items))
	for i, item := range items {
		term, definition := item.parts[0], item.parts[1]
		others := slices.DeleteFunc(nearest[i], func(n vectors.Neighbour) bool { return slices.Contains(term, n.Word) })
		found := false
		for rank, n := range others[:min(len(others), depths[2])] {
			if !slices.Contains(definition, n.Word) {
				continue
			}
			for d, depth := range depths {
				if rank < depth {
					scores[d] += share / float64(depth)
					scores[3+d] += share / float64(len(definition))
				}
			}
			if !found {
				scores[6], found = scores[6]+share/float64(rank+1), true
			}
		}
	}
	return scores, nil
}
