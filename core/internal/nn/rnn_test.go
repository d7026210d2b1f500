package nn

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRNNGradientMatchesNumericalOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	trainer := newRNNTrainer(3, 4, random)
	passage := Passage{slices.Concat(unitVectors(6, 3, random)...), []float32{1, 0, 0.5, 1, 1, 0}, 2}
	checkGradient(t, trainer.layers(), func() float64 { return trainer.learn(passage, func() bool { return true }) })
}

func TestRNNScoresAsItTrains(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	trainer := newRNNTrainer(3, 4, random)
	passage := Passage{slices.Concat(unitVectors(5, 3, random)...), []float32{1, 0, 0.5, 1, 0}, 1}
	loaded, err := LoadRNN(trainer.net.File())
	if err != nil {
		t.Fatal(err)
	}
	scores, loss := make([]float64, 5), 0.0
	if err := loaded.Score(t.Context(), passage.Vectors, scores); err != nil {
		t.Fatal(err)
	}
	for i, p := range scores {
		loss += crossEntropy(p, float64(passage.Labels[i]))
	}
	if want := trainer.learn(passage, func() bool { return false }); math.Abs(loss-want) > 1e-9 {
		t.Errorf("loss %g, and %g in training", loss, want)
	}
}

// The labels depend on the last sentence, which an early one can see only through the decoder's first state.
func TestRNNLearnsFromTheWholeDocument(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	draw := func() []Passage {
		p := Passage{make([]float32, 8), make([]float32, 4), 1}
		kinds := []int{random.IntN(2), random.IntN(2), random.IntN(2), random.IntN(2)}
		for i, kind := range kinds {
			if p.Vectors[2*i+kind] = 1; kind == kinds[3] {
				p.Labels[i] = 1
			}
		}
		return []Passage{p}
	}
	net, err := TrainRNN(t.Context(), 2, 8, draw, quickly(600), random)
	if err != nil {
		t.Fatal(err)
	}
	for range 30 {
		p, scores := draw()[0], make([]float64, 4)
		if err := net.Score(t.Context(), p.Vectors, scores); err != nil {
			t.Fatal(err)
		}
		for i, score := range scores {
			if math.Abs(score-float64(p.Labels[i])) > 0.2 {
				t.Fatalf("scores %.2f for labels %v", scores, p.Labels)
			}
		}
	}
}

func TestRNNStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	random, schedule := rand.New(rand.NewPCG(7, 8)), quickly(math.MaxInt32)
	schedule.Progress = func(float64) { cancel() }
	net, err := TrainRNN(ctx, 2, 4, func() []Passage { return nil }, schedule, random)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("training: %v", err)
	}
	if err := net.Score(ctx, []float32{1, 0}, []float64{0}); !errors.Is(err, context.Canceled) {
		t.Errorf("scoring: %v", err)
	}
}
