package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/pith/pith/core/vectors"
)

// The methods of adapting a model to a corpus.
const (
	Continue = "continue"
	CCA      = "cca"
)

// AdaptOptions say how Adapt learns. Each zero value stands for the default.
type AdaptOptions struct {
	// Method is Continue (the default) or CCA.
	Method string
	// Epochs is 3, or more for a corpus under a million words.
	Epochs int
	// Window is the words of context on each side: 5. A wider one is slower, and
	// draws a topic's words together where a narrow one draws synonyms.
	Window int
	// MinCount is how often a word must occur to get a vector of its own: 5.
	MinCount int
	// MaxVectors limits the pack to the words that matter most. Each takes a
	// little over half a byte for each dimension.
	MaxVectors int
	// Threads is all cores. One thread and a Seed repeat exactly on one machine.
	Threads int
	Seed    uint64
	// Progress rises to 1. It is called by one goroutine at a time.
	Progress func(done float64)
}

// Check reports options that make no sense.
func (o AdaptOptions) Check() error {
	if o.Method != "" && o.Method != Continue && o.Method != CCA {
		return fmt.Errorf("unknown method %q: choose %s or %s", o.Method, Continue, CCA)
	}
	return cmp.Or(within("max-vectors", o.MaxVectors, math.MaxInt32), WordOptions{Epochs: o.Epochs, Window: o.Window, MinCount: o.MinCount, Threads: o.Threads}.Check())
}

// Adapt teaches a model a corpus's new words, senses and frequencies, and
// returns a pack for base.Apply. If base has a pack, the new one includes it.
// With one thread it starts no goroutine, and calls ctx.Err every few milliseconds.
func Adapt(ctx context.Context, base *vectors.Model, corpus Corpus, o AdaptOptions) (pack []byte, r *Report, err error) {
	if base == nil {
		return nil, nil, errNoBase
	}
	if err := o.Check(); err != nil {
		return nil, nil, err
	}
	settings := WordOptions{Window: o.Window, MinCount: o.MinCount, Threads: o.Threads, Seed: o.Seed}.withDefaults()
	v, err := countWords(ctx, corpus, settings.MinCount, func(word string) bool {
		_, known := base.Lookup(word) // however rare, it is good context
		return known
	})
	if err != nil {
		return nil, nil, err
	}
	// A short corpus needs more passes to teach the output layer anything.
	settings.Epochs = cmp.Or(o.Epochs, min(max(3, int(3*math.Sqrt(1e6/float64(v.length)))), 15))

	report, learn := newProgress(o.Progress), continueTraining
	if o.Method == CCA {
		learn = correlate
	}
	d := newDraft(base, v, settings.MinCount)
	if err := learn(ctx, d, corpus, settings, report.part(0, 0.95)); err != nil {
		return nil, nil, err
	}
	d.individualize()
	if pack, r, err = d.finish(ctx, o.MaxVectors); err == nil {
		report(1)
	}
	return pack, r, err
}

var errNoBase = errors.New("adapting needs a base model")
