package train

import (
	"context"
	"math/rand/v2"

	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/weights"
)

const (
	raeWidth = 128
	raeBatch = 32
	raeSteps = 3000 // at most; less text gets one pass
	// A longer sentence is cut to this many content words.
	longestFold = 48
)

func fitRAE(ctx context.Context, sets [][]eval.Case, o FitOptions) (*weights.File, error) {
	sentences, err := newPool(ctx, sets, o, func(_ eval.Case, space *embed.Space) ([][]int32, error) {
		return knownWords(space.Text), nil
	})
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(o.Seed, 0))
	draw := func() (words [][]float32) {
		for _, row := range sentences.draw(random) {
			v := make([]float32, o.Model.Dims())
			o.Model.Vector(int(row), v)
			words = append(words, v)
		}
		return words
	}
	leaf, err := principalLayer(draw, o.Model.Dims())
	if err != nil {
		return nil, err
	}
	schedule := nn.Schedule{Steps: min(max(sentences.size/raeBatch, 20), raeSteps), Batch: raeBatch, Rate: 0.001, Progress: afterReading(o)}
	net, err := nn.TrainRAE(ctx, leaf, draw, schedule, random)
	if err != nil {
		return nil, err
	}
	file := net.File()
	file.Space = o.Model.Space()
	return file, nil
}

// knownWords returns the model's rows for the content words of each sentence that has two or more.
func knownWords(t *text.Text) (sentences [][]int32) {
	for i := range t.Sentences {
		var words []int32
		for _, id := range t.Sentences[i].Tokens {
			if w := &t.Words[id]; w.Row >= 0 && !w.Stop && len(words) < longestFold {
				words = append(words, w.Row)
			}
		}
		if len(words) > 1 && !t.Foreign {
			sentences = append(sentences, words)
		}
	}
	return sentences
}

// principalLayer returns the layer that centres a word vector and keeps its principal axes, as found in a
// sample of running text.
func principalLayer(draw func() [][]float32, dims int) (nn.Layer, error) {
	const wordsPerDimension = 100
	sample := rows{Cols: dims, Stride: dims}
	for sample.Rows < wordsPerDimension*min(dims, 300) {
		for _, word := range draw() {
			sample.Data, sample.Rows = append(sample.Data, word...), sample.Rows+1
		}
	}
	mean := centre(sample)
	axes, _, _, err := singular(cross(sample, sample))
	if err != nil {
		return nn.Layer{}, err
	}
	width := min(dims, raeWidth)
	layer := nn.Layer{Weights: make([]float32, dims*width), Bias: make([]float32, width)}
	for i := range layer.Weights {
		layer.Weights[i] = float32(axes.At(i/width, i%width))
	}
	kernel.MulVec(layer.Weights, mean, layer.Bias)
	kernel.Scale(-1, layer.Bias)
	return layer, nil
}
