package train

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
)

// These were chosen by how near a made-up word comes to the one that it replaces.
const (
	inputLength = 4   // the base's typical vector is scaled to this, so that one rate suits any model
	outputShare = 0.2 // outputs start as this much of the inputs, so a short corpus starts from what the base knows
	adaptSample = 0.0002

	// Negative sampling pushes every vector one way, to make most pairs unlikely. A few
	// extra dimensions take that push and are then dropped, so the base's space is spared it.
	biasDims, biasStart = 8, 0.5
)

// continueTraining goes on training the base's vectors with skip-gram, which is
// the thesis's method (3.5.1). A model keeps no output layer, so for the first
// third of the epochs the known words stay fixed while the outputs and the new
// words learn. Known words that are rare in the corpus stay fixed throughout.
func continueTraining(ctx context.Context, d *draft, corpus Corpus, o WordOptions, report progress) error {
	dims, scale := d.base.Dims(), float32(inputLength/d.typical)
	o.Dims, o.Sample = dims+biasDims, adaptSample
	w := newWord2vec(d.vocabulary, o)
	clear(w.in.Data)
	for i := range d.words {
		in := w.in.Row(int32(i))
		kernel.Axpy(scale, row(d.before, i), in)
		kernel.Axpy(outputShare, in, w.out.Row(int32(i)))
		for k := dims; k < o.Dims; k++ {
			in[k] = biasStart
		}
	}

	fixed := max(1, o.Epochs/3)
	w.frozen = slices.Clone(d.known)
	if err := w.train(ctx, corpus, fixed, report); err != nil {
		return err
	}
	clear(w.frozen[:d.learned])
	if err := w.train(ctx, corpus, o.Epochs-fixed, report); err != nil {
		return err
	}
	for i := range d.learned {
		copy(row(d.after, i), w.in.Row(int32(i)))
	}
	return nil
}
