package train

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/rouge"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/weights"
)

const (
	rnnWidth   = 48
	rnnEpochs  = 4 // twice as many did no better on held-out cases
	rnnBatch   = 16
	rnnDropout = 0.3
	// Only this many of a document's opening sentences are learned from.
	longestPassage = 200
)

// A labelled document holds its sentence vectors as bytes, which quarters the memory that a fit takes.
type labelled struct {
	vectors []int8
	labels  []float32
}

func fitRNN(ctx context.Context, sets [][]eval.Case, o FitOptions) (*weights.File, error) {
	vocabulary := &rouge.Vocabulary{Stem: true}
	cases, err := newPool(ctx, sets, o, func(c eval.Case, space *embed.Space) ([][]labelled, error) {
		vectors, err := space.Sentences(ctx, embed.Mean)
		if err != nil || vectors.Rows() < 2 {
			return nil, err
		}
		return [][]labelled{byDocument(space.Text.Starts, vectors, rougeLabels(vocabulary, space.Text.Sentences, c.References))}, nil
	})
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(o.Seed, 0))
	schedule := nn.Schedule{Steps: max(rnnEpochs*cases.size/rnnBatch, 100), Batch: rnnBatch, Rate: 0.003, Decay: 0.1, Progress: afterReading(o)}
	net, err := nn.TrainRNN(ctx, o.Model.Dims(), rnnWidth, func() []nn.Passage { return passages(cases.draw(random), random) }, schedule, random)
	if err != nil {
		return nil, err
	}
	file := net.File()
	file.Space = o.Model.Space()
	return file, nil
}

// rougeLabels ranks sentences by ROUGE-2 and then ROUGE-1, as the thesis does (chapter 6). The top third is
// to be extracted, the next may be, and the last is not: 1, 0.5 and 0. The thesis does not say which
// measure it ranks by; this is F1, summed over the references.
func rougeLabels(vocabulary *rouge.Vocabulary, sentences []text.Sentence, references []string) []float32 {
	var wanted [2][]rouge.Bag
	for _, reference := range references {
		tokens := vocabulary.Tokens(reference)
		wanted[0], wanted[1] = append(wanted[0], rouge.Grams(tokens, 1)), append(wanted[1], rouge.Grams(tokens, 2))
	}
	scores, order := make([][2]float64, len(sentences)), make([]int, len(sentences))
	for i := range sentences {
		tokens := vocabulary.Tokens(sentences[i].Text)
		for n, bags := range wanted {
			grams := rouge.Grams(tokens, n+1)
			for _, bag := range bags {
				scores[i][n] += rouge.Match(grams, bag).F1()
			}
		}
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(scores[b][1], scores[a][1]), cmp.Compare(scores[b][0], scores[a][0]))
	})
	labels := make([]float32, len(order))
	for rank, i := range order {
		labels[i] = 1 - float32(3*rank/len(order))/2
	}
	return labels
}

func byDocument(starts []int, vectors embed.Matrix, labels []float32) (documents []labelled) {
	for d, from := range starts[:len(starts)-1] {
		to := min(starts[d+1], from+longestPassage)
		if from == to {
			continue
		}
		bytes := make([]int8, (to-from)*vectors.Dims)
		for k := range bytes {
			bytes[k] = int8(math.Round(float64(vectors.Data[from*vectors.Dims+k]) * math.MaxInt8))
		}
		documents = append(documents, labelled{bytes, labels[from:to]})
	}
	return documents
}

// passages returns a case's documents with dropout. Cases count alike, whatever their length.
func passages(documents []labelled, random *rand.Rand) []nn.Passage {
	sentences := 0
	for _, d := range documents {
		sentences += len(d.labels)
	}
	out := make([]nn.Passage, len(documents))
	for i, d := range documents {
		vectors := make([]float32, len(d.vectors))
		for k, v := range d.vectors {
			if random.Float32() >= rnnDropout {
				vectors[k] = float32(v) / (math.MaxInt8 * (1 - rnnDropout))
			}
		}
		out[i] = nn.Passage{Vectors: vectors, Labels: d.labels, Weight: 1 / float32(sentences)}
	}
	return out
}
