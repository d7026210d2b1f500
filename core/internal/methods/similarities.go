package methods

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/topics"
)

// Similarities lists the values of the similarity option (thesis 3.4). The first two compare sentence
// vectors. The others compare the sentences' words, so the embedding is nothing to them.
var Similarities = []string{"cosine", "euclidean", "jaccard", "wmd", "lda"}

// A comparison is the key of what has been computed under a job's similarity and embedding.
type comparison struct {
	similarity string
	vectors    *float32 // stands for all that an embedding depends on
}

func (j *Job) comparison(ctx context.Context) (comparison, error) {
	if j.Similarity != "cosine" && j.Similarity != "euclidean" {
		return comparison{similarity: j.Similarity}, nil
	}
	vectors, err := j.Vectors(ctx)
	if err != nil {
		return comparison{}, err
	}
	return comparison{j.Similarity, &vectors.Data[0]}, nil
}

// Graph returns the shortlist and the similarity of each pair on it, under the job's embedding and
// similarity. Edges run from 0 to 1, and the diagonal is zero.
func (j *Job) Graph(ctx context.Context) ([]int, embed.Matrix, error) { return j.graph(ctx, 1) }

// graph turns each distance d into the edge 1 - d/reach, or 0 beyond the reach. For cosines the caller
// sets the reach. For Euclidean and word mover's distances it is the largest of them (thesis eq. 6.2).
func (j *Job) graph(ctx context.Context, cosineReach float32) ([]int, embed.Matrix, error) {
	key, err := j.comparison(ctx)
	if err != nil {
		return nil, embed.Matrix{}, err
	}
	return onShortlist(ctx, j, "graph", [2]any{key, cosineReach}, func(among []int) (embed.Matrix, error) {
		m, err := j.distances(ctx, among)
		if err != nil {
			return m, err
		}
		reach := float32(1)
		switch j.Similarity {
		case "cosine":
			reach = cosineReach
		case "euclidean", "wmd":
			reach = math.SmallestNonzeroFloat32
			for _, d := range m.Data {
				if d > reach && d != embed.Unrelated {
					reach = d
				}
			}
		}
		for i, d := range m.Data {
			if m.Data[i] = 0; d < reach {
				m.Data[i] = 1 - d/reach
			}
		}
		for k := range among {
			m.Row(k)[k] = 0
		}
		return m, nil
	})
}

// distances returns how far apart each pair of the sentences is: from 0 to 2, or embed.Unrelated.
func (j *Job) distances(ctx context.Context, among []int) (embed.Matrix, error) {
	switch j.Similarity {
	case "jaccard":
		return jaccardDistances(ctx, subset(j.Space.Bags(), among))
	case "wmd":
		return j.Space.MoversDistances(ctx, among)
	case "lda":
		return topicDistances(ctx, subset(j.Space.Bags(), among), len(j.Text.Spread))
	}
	rows, err := j.rows(ctx, among)
	if err != nil {
		return embed.Matrix{}, err
	}
	if j.Similarity == "euclidean" {
		return pairwise(ctx, len(rows), func(k, l int) float32 { return embed.Distance(rows[k], rows[l]) })
	}
	blank := make([]bool, len(rows))
	for k, row := range rows {
		blank[k] = kernel.Dot(row, row) == 0
	}
	return pairwise(ctx, len(rows), func(k, l int) float32 {
		if blank[k] || blank[l] { // there is no angle, and a right one would count as half alike in eq. 6.1
			return embed.Unrelated
		}
		return max(0, 1-kernel.Dot(rows[k], rows[l]))
	})
}

// rows returns the vectors of some sentences under the job's embedding.
func (j *Job) rows(ctx context.Context, among []int) ([][]float32, error) {
	vectors, err := j.Vectors(ctx)
	if err != nil {
		return nil, err
	}
	rows := make([][]float32, len(among))
	for k, i := range among {
		rows[k] = vectors.Row(i)
	}
	return rows, nil
}

// jaccardDistances is one less the stems that both sentences have over those that either has.
func jaccardDistances(ctx context.Context, bags []embed.Bag) (embed.Matrix, error) {
	return stemPairs(ctx, bags, once, func(k, l int, shared float32) float32 {
		return 1 - shared/max(1, float32(len(bags[k])+len(bags[l]))-shared)
	})
}

// topicDistances is the Jensen-Shannon divergence between sentences' topics, under a latent Dirichlet
// allocation of the n sentences with sqrt(n/2) topics, from 2 to 16.
func topicDistances(ctx context.Context, bags []embed.Bag, stems int) (embed.Matrix, error) {
	texts := make([][]int32, len(bags))
	for k, bag := range bags {
		for _, term := range bag {
			for range term.Count {
				texts[k] = append(texts[k], term.Stem)
			}
		}
	}
	model, err := topics.FitLDA(ctx, texts, stems, min(max(int(math.Sqrt(float64(len(bags))/2)), 2), 16), 1)
	if err != nil {
		return embed.Matrix{}, err
	}
	mixes, entropies := make([][]float32, len(bags)), make([]float64, len(bags))
	for k, text := range texts {
		mixes[k] = model.Infer(text)
		entropies[k] = entropyOfMean(mixes[k], mixes[k])
	}
	return pairwise(ctx, len(bags), func(k, l int) float32 {
		if len(texts[k]) == 0 || len(texts[l]) == 0 { // the even mix of an empty sentence would be near to all
			return 1
		}
		return float32(max(0, entropyOfMean(mixes[k], mixes[l])-(entropies[k]+entropies[l])/2))
	})
}

// entropyOfMean returns the entropy in bits of the mean of two distributions that have no zeros.
func entropyOfMean(a, b []float32) float64 {
	sum := 0.0
	for z := range a {
		p := float64(a[z]+b[z]) / 2
		sum -= float64(p * math.Log(p))
	}
	return sum / math.Ln2
}
