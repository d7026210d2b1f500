package train

import (
	"context"
	"errors"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/vectors"
)

const retrofitRounds = 10 // as in the paper

// Retrofit draws the words that a lexicon links towards each other, and returns
// a pack for base.Apply.
//
// It minimizes Σ α|r_i − q_i|² + Σ β|r_i − r_j|² over the unit vectors q and the
// links ij, with α = 1 and β = 1/degree (Faruqui et al. 2015; thesis eq. 3.4,
// whose second term belongs on the new vectors r). A word that the model lacks
// has α = 0, so it gets the mean of its relatives.
func Retrofit(ctx context.Context, base *vectors.Model, lexicon *Lexicon) (pack []byte, r *Report, err error) {
	if base == nil {
		return nil, nil, errNoBase
	}
	if lexicon == nil {
		return nil, nil, errors.New("retrofitting needs a lexicon")
	}
	d := newDraft(base, &lexicon.vocabulary, 0)
	for i := range d.words {
		kernel.Normalize(row(d.after, i))
	}
	start, mean := slices.Clone(d.after.Data), make([]float32, base.Dims())
	for range retrofitRounds {
		for i, relatives := range lexicon.links {
			if err := ctx.Err(); err != nil {
				return nil, nil, err
			}
			clear(mean)
			placed := 0
			for _, j := range relatives {
				if length(row(d.after, int(j))) > 0 {
					kernel.Axpy(1, row(d.after, int(j)), mean)
					placed++
				}
			}
			if placed == 0 {
				continue
			}
			kernel.Scale(1/float32(placed), mean)
			if d.known[i] {
				kernel.Axpy(1, start[i*len(mean):][:len(mean)], mean)
				kernel.Scale(0.5, mean)
			}
			copy(row(d.after, i), mean)
		}
	}
	if len(d.chosen(0)) == 0 {
		return nil, nil, errors.New("the lexicon changes nothing: the model lacks its words, or has them together already")
	}
	return d.finish(ctx, 0)
}
