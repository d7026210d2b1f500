package nn

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pith/pith/core/internal/kernel"
)

func foldAll(t *testing.T, net *RAE, words [][]float32) []float32 {
	t.Helper()
	ids, root := make([]int32, len(words)), make([]float32, net.Width())
	for i := range ids {
		ids[i] = int32(i)
	}
	if err := net.NewFolder(func(id int32, dst []float32) { net.Leaf(words[id], dst) }).Fold(t.Context(), ids, root); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestRAEGradientMatchesNumericalOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	trainer := newRAETrainer(newLearner(6, 4, 1, random).Layer, random)
	words := unitVectors(15, 6, random) // enough decodings to fill a learner's queue
	checkGradient(t, trainer.layers(), func() float64 { return trainer.learn(words) })
}

func TestRAEFoldsAsItTrains(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	trainer := newRAETrainer(newLearner(6, 4, 1, random).Layer, random)
	loaded, err := LoadRAE(trainer.net.File())
	if err != nil {
		t.Fatal(err)
	}
	for n := 1; n < 12; n++ {
		words := unitVectors(n, 6, random)
		if got, want := foldAll(t, loaded, words), trainer.fold(words, make([]float32, 4)).vector; !slices.Equal(got, want) {
			t.Errorf("%d words: %v, and %v in training", n, got, want)
		}
	}
}

// With three words in twelve dimensions, a root has room for which of them stands in each of four places.
func TestRAELearnsTheOrderOfWords(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	words := unitVectors(3, 12, random)
	draw := func() [][]float32 {
		return [][]float32{words[random.IntN(3)], words[random.IntN(3)], words[random.IntN(3)], words[random.IntN(3)]}
	}
	net, err := TrainRAE(t.Context(), newLearner(12, 12, 1, random).Layer, draw, quickly(400), random)
	if err != nil {
		t.Fatal(err)
	}
	a, b := words[0], words[1]
	if cosine := kernel.Dot(foldAll(t, net, [][]float32{a, a, b, b}), foldAll(t, net, [][]float32{b, b, a, a})); cosine > 0.7 {
		t.Errorf("the same words in another order have the cosine %g", cosine)
	}
}

func TestRAEStopsInsideALongSentence(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	random, seen := rand.New(rand.NewPCG(7, 8)), 0
	net := newRAETrainer(newLearner(2, 2, 1, random).Layer, random).net
	err := net.NewFolder(func(int32, []float32) {
		if seen++; seen == 10 {
			cancel()
		}
	}).Fold(ctx, make([]int32, 10_000), make([]float32, 2))
	if !errors.Is(err, context.Canceled) || seen > 1000 {
		t.Errorf("%v after %d words", err, seen)
	}
}
