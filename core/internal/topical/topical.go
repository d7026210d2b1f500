// Package topical trains sentence vectors on the text at hand: the Topical Sentence Embedding of Gao
// et al. (2017) and two of its baselines, paragraph vectors and topical word embeddings. It also
// labels and lays out the topics that the first one finds.
//
// Training runs on one goroutine from a fixed seed, so it repeats exactly on one machine.
package topical

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/sgd"
)

const (
	seed     = 1
	lastRate = 0.0001
)

// Training says how a model trains. A model ignores what it has no use for.
type Training struct {
	Topics int
	Epochs int
	// Progress, if set, is called with the share done.
	Progress func(done float64)
}

// DefaultTopics returns the number of topics for a text of that many sentences.
func DefaultTopics(sentences int) int {
	const fewest, most = 2, 12
	return min(max(int(math.Round(math.Sqrt(float64(sentences))/3)), fewest), most)
}

// epoch visits the sentences in random order, each with the rate reached in its fall over all epochs.
func (t Training) epoch(ctx context.Context, epoch, sentences int, firstRate float32, r *sgd.Rand, visit func(i int, rate float32)) error {
	order := make([]int, sentences)
	for i := range order {
		j := r.IntN(i + 1)
		order[i], order[j] = order[j], i
	}
	for step, i := range order {
		done := float64(epoch*sentences+step) / float64(t.Epochs*sentences)
		if step%256 == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			t.Report(done)
		}
		visit(i, sgd.Rate(firstRate, lastRate, done))
	}
	return nil
}

// Report calls Progress, if it is set.
func (t Training) Report(done float64) {
	if t.Progress != nil {
		t.Progress(done)
	}
}

// cancelled looks at the context once in a while, as i counts up.
func cancelled(ctx context.Context, i int) bool { return i%256 == 0 && ctx.Err() != nil }

func rowsOf(m embed.Matrix) [][]float32 { return sgd.Matrix{Data: m.Data, Dims: m.Dims}.Rows() }
