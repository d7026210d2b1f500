package methods

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/nn"
)

// raeVectors folds each sentence's content words with the unfolding recursive auto-encoder (thesis 6).
// The thesis drops stop words before any method sees the text (2.1.3).
func raeVectors(ctx context.Context, job *Job) (embed.Matrix, error) {
	net := job.Ranker.(*nn.RAE)
	if err := job.checkDims(net.Dims()); err != nil {
		return embed.Matrix{}, err
	}
	return Keep(job.Input, "rae", net, func() (embed.Matrix, error) {
		vectors, folder := embed.NewMatrix(len(job.Text.Sentences), net.Width()), net.NewFolder(leavesOf(job.Space, net))
		var words []int32
		for i := range job.Text.Sentences {
			words = append(words[:0], job.Text.Sentences[i].Tokens...)
			words = slices.DeleteFunc(words, func(id int32) bool { return job.Text.Words[id].Stop })
			if len(words) == 0 {
				continue
			}
			if err := folder.Fold(ctx, words, vectors.Row(i)); err != nil {
				return embed.Matrix{}, err
			}
		}
		return vectors, nil
	})
}

// leavesOf returns a function that writes the leaf of a word of the text, and remembers those that recur.
func leavesOf(space *embed.Space, net *nn.RAE) func(id int32, dst []float32) {
	const mostKept = 1 << 15
	kept, scratch := map[int32][]float32{}, make([]float32, net.Dims())
	return func(id int32, dst []float32) {
		if copy(dst, kept[id]) > 0 {
			return
		}
		net.Leaf(space.Word(id, scratch), dst)
		if space.Text.Words[id].Count > 1 && len(kept) < mostKept {
			kept[id] = slices.Clone(dst)
		}
	}
}
