package train

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

const (
	lastRate  = 0.0001
	checkEach = 128 // words between looks at the context: a few milliseconds in a browser
)

// word2vec trains CBOW or skip-gram with negative sampling (Mikolov et al. 2013).
type word2vec struct {
	WordOptions
	*vocabulary
	in, out sgd.Matrix
	pieces  [][]int32 // each word's rows of in: its own, then its character n-grams'
	frozen  []bool    // skip-gram only: words whose input stays put; nil for none
	chance  []float32
	done    atomic.Int64 // words of the corpus, over all epochs
}

func newWord2vec(v *vocabulary, o WordOptions) *word2vec {
	pieces, inputs := wordPieces(v.words, o.Subwords)
	w := &word2vec{
		WordOptions: o,
		vocabulary:  v,
		in:          sgd.NewMatrix(inputs, o.Dims),
		out:         sgd.NewMatrix(len(v.words), o.Dims),
		pieces:      pieces,
		chance:      v.chances(o.Sample),
	}
	random := sgd.Rand(o.Seed)
	w.in.Randomize(&random)
	return w
}

// train makes that many of the Epochs, over all of which the rate falls.
func (w *word2vec) train(ctx context.Context, corpus Corpus, epochs int, report progress) error {
	noise, seeds := sgd.NewNoise(w.counts, 0.75), sgd.Rand(w.Seed+uint64(w.done.Load())+1)
	workers := make([]func(context.Context, string) error, w.Threads)
	for i := range workers {
		t := &thread{word2vec: w, Worker: sgd.NewWorker(w.out, noise, w.Negatives, seeds.Uint64()), report: report}
		workers[i] = t.learnLine
	}
	for range epochs {
		if err := corpus.share(ctx, workers); err != nil {
			return err
		}
	}
	return nil
}

// vectors returns each word's vector: the mean of its pieces.
func (w *word2vec) vectors() rows {
	x := rows{Rows: len(w.words), Cols: w.Dims, Stride: w.Dims, Data: w.in.Data[:len(w.words)*w.Dims]}
	for id, pieces := range w.pieces {
		for _, gram := range pieces[1:] {
			kernel.Axpy(1, w.in.Row(gram), row(x, id))
		}
		kernel.Scale(1/float32(len(pieces)), row(x, id))
	}
	return x
}

// A thread is one goroutine's share of the work.
type thread struct {
	*word2vec
	*sgd.Worker
	report      progress
	ids, inputs []int32
	_           [64]byte // keeps threads out of each other's cache lines
}

func (t *thread) learnLine(ctx context.Context, line string) error {
	ids, length := t.appendIDs(t.ids[:0], line)
	t.ids = slices.DeleteFunc(ids, func(id int32) bool { return t.chance[id] < 1 && t.chance[id] < t.Rand.Float32() })
	done := (float64(t.done.Add(int64(length))) - float64(length)) / float64(t.Epochs*t.length)
	t.report(done)
	rate := sgd.Rate(float32(t.Rate), min(lastRate, float32(t.Rate)), done)
	for at, id := range t.ids {
		if at%checkEach == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if ahead := at + t.Window + 1; ahead < len(t.ids) {
			kernel.Prefetch(t.in.Data, t.ids[ahead:ahead+1], t.Dims)
			kernel.Prefetch(t.out.Data, t.ids[ahead:ahead+1], t.Dims)
		}
		reach := 1 + t.Rand.IntN(t.Window)
		before, after := t.ids[max(0, at-reach):at], t.ids[at+1:min(len(t.ids), at+1+reach)]
		if t.Method == CBOW {
			t.cbow(before, after, id, rate)
		} else {
			t.skipGram(id, before, rate)
			t.skipGram(id, after, rate)
		}
	}
	return nil
}

// cbow predicts a word from the words around it.
func (t *thread) cbow(before, after []int32, id int32, rate float32) {
	t.inputs = t.inputs[:0]
	for _, side := range [2][]int32{before, after} {
		if !t.Subwords {
			t.inputs = append(t.inputs, side...)
			continue
		}
		for _, near := range side {
			t.inputs = append(t.inputs, t.pieces[near]...)
		}
	}
	t.Predict(t.in, t.inputs, id, rate)
}

// skipGram predicts each of the words near a word from that word.
func (t *thread) skipGram(id int32, near []int32, rate float32) {
	for _, target := range near {
		if t.frozen != nil && t.frozen[id] {
			t.Step(t.in.Row(id), target, rate)
		} else {
			t.Predict(t.in, t.pieces[id], target, rate)
		}
	}
}
