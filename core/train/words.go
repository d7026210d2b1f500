package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"github.com/pith/pith/core/vectors"
)

// The methods of training word vectors.
const (
	SkipGram = "skipgram"
	CBOW     = "cbow"
	GloVe    = "glove"
)

// WordOptions say how Words trains. Each zero value stands for the default.
type WordOptions struct {
	Method   string  // SkipGram (the default), CBOW or GloVe
	Dims     int     // 100
	Window   int     // words on each side: 5, or 10 for GloVe
	Epochs   int     // 5, or 15 for GloVe
	MinCount int     // rarer words are left out: 5
	Rate     float64 // the first learning rate: 0.025 for skip-gram, otherwise 0.05

	// These three are for skip-gram and CBOW.
	Negatives int     // 5
	Sample    float64 // words with more than this share of the text are thinned: 0.001; 1 for none
	Subwords  bool    // also learn character n-grams, which help rare words

	Threads  int                // all cores. One thread and a Seed repeat exactly on one machine
	Seed     uint64             // any
	Progress func(done float64) // rises to 1; called by one goroutine at a time
}

// Check reports options that make no sense.
func (o WordOptions) Check() error {
	switch {
	case !slices.Contains([]string{"", SkipGram, CBOW, GloVe}, o.Method):
		return fmt.Errorf("unknown method %q: choose %s, %s or %s", o.Method, SkipGram, CBOW, GloVe)
	case o.Method == GloVe && (o.Negatives != 0 || o.Sample != 0 || o.Subwords):
		return fmt.Errorf("negatives, sample and subwords are for %s and %s, not %s", SkipGram, CBOW, GloVe)
	}
	return cmp.Or(within("dims", o.Dims, 2048), within("window", o.Window, 100), within("epochs", o.Epochs, 1000),
		within("min-count", o.MinCount, math.MaxInt32), within("rate", o.Rate, 1), within("negatives", o.Negatives, 100),
		within("sample", o.Sample, 1), within("threads", o.Threads, 1024))
}

func within[T int | float64](name string, value, most T) error {
	if !(value >= 0 && value <= most) {
		return fmt.Errorf("%s must be above 0 and at most %v, not %v", name, most, value)
	}
	return nil
}

func (o WordOptions) withDefaults() WordOptions {
	o.Method = cmp.Or(o.Method, SkipGram)
	switch o.Method {
	case GloVe:
		o.Window, o.Epochs = cmp.Or(o.Window, 10), cmp.Or(o.Epochs, 15)
	case SkipGram:
		o.Rate = cmp.Or(o.Rate, 0.025)
	}
	o.Dims, o.Window, o.Epochs, o.MinCount = cmp.Or(o.Dims, 100), cmp.Or(o.Window, 5), cmp.Or(o.Epochs, 5), cmp.Or(o.MinCount, 5)
	o.Rate, o.Negatives, o.Sample = cmp.Or(o.Rate, 0.05), cmp.Or(o.Negatives, 5), cmp.Or(o.Sample, 0.001)
	o.Threads = cmp.Or(o.Threads, runtime.GOMAXPROCS(0))
	return o
}

// Words trains word vectors on a corpus, which Compress can then make a model
// of. Memory grows with the vocabulary, not with the corpus; GloVe also holds
// up to 16 million pairs of words.
func Words(ctx context.Context, corpus Corpus, o WordOptions) (*vectors.Table, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	o = o.withDefaults()
	v, err := countWords(ctx, corpus, o.MinCount, nil)
	if err != nil {
		return nil, err
	}
	report := newProgress(o.Progress)
	x, err := learnWords(ctx, corpus, v, o, report)
	if err != nil {
		return nil, err
	}
	if l := length(x.Data); math.IsNaN(l) || math.IsInf(l, 0) {
		return nil, errors.New("training diverged: try a lower rate")
	}
	report(1)
	return &vectors.Table{Words: v.words, Counts: v.counts, Dims: o.Dims, Vectors: x.Data}, nil
}

func learnWords(ctx context.Context, corpus Corpus, v *vocabulary, o WordOptions, report progress) (rows, error) {
	if o.Method == GloVe {
		return learnGloVe(ctx, corpus, v, o, report)
	}
	w := newWord2vec(v, o)
	err := w.train(ctx, corpus, o.Epochs, report)
	return w.vectors(), err
}
