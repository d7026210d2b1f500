package train

import (
	"context"
	"math"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

// fullWeightCount is GloVe's x_max. The paper's 100 is for billions of words;
// its code's demonstration uses 10 for millions.
const fullWeightCount = 10

// learnGloVe minimizes Σ f(x) (w·c + b + b' − log x)² over the pairs' counts x,
// with f(x) = min(1, x/x_max)^0.75, and returns w + c (Pennington, Socher and
// Manning 2014). AdaGrad keeps one sum for each vector, not for each component,
// which halves the memory and leaves the work to the kernels.
func learnGloVe(ctx context.Context, corpus Corpus, v *vocabulary, o WordOptions, report progress) (rows, error) {
	pairs, err := countPairs(ctx, corpus, v, o, maxPairs, report.part(0, 0.2))
	if err != nil {
		return rows{}, err
	}
	rand.New(rand.NewPCG(o.Seed, 0)).Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	random := sgd.Rand(o.Seed)
	g := glove{newGloveSide(len(v.words), o.Dims, &random), newGloveSide(len(v.words), o.Dims, &random), float32(o.Rate)}
	for epoch := range o.Epochs {
		var group errgroup.Group
		for t := range o.Threads {
			group.Go(func() error { return g.learn(ctx, pairs[t*len(pairs)/o.Threads:(t+1)*len(pairs)/o.Threads]) })
		}
		if err := group.Wait(); err != nil {
			return rows{}, err
		}
		report.part(0.2, 1)(float64(epoch+1) / float64(o.Epochs))
	}
	kernel.Axpy(1, g.contexts.Data, g.words.Data)
	return rows{Rows: len(v.words), Cols: o.Dims, Stride: o.Dims, Data: g.words.Data}, nil
}

type glove struct {
	words, contexts gloveSide
	rate            float32
}

type gloveSide struct {
	sgd.Matrix
	states []gloveState
}

// A gloveState is a word's bias, and AdaGrad's sums of squared steps.
type gloveState struct{ bias, biasSum, vectorSum float32 }

func newGloveSide(words, dims int, random *sgd.Rand) gloveSide {
	side := gloveSide{sgd.NewMatrix(words, dims), make([]gloveState, words)}
	side.Randomize(random)
	return side
}

func (g *glove) learn(ctx context.Context, pairs []pair) error {
	old := make([]float32, g.words.Dims)
	for i, p := range pairs {
		if i%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		next := pairs[min(i+2, len(pairs)-1)]
		kernel.Prefetch(g.words.Data, []int32{next.a, next.b}, len(old))
		kernel.Prefetch(g.contexts.Data, []int32{next.a, next.b}, len(old))
		x := float64(p.count)
		if p.a == p.b {
			x *= 2 // the word is its own context on both sides
		}
		root := math.Sqrt(min(1, x/fullWeightCount))
		target, rate := float32(math.Log(x)), g.rate*float32(root*math.Sqrt(root))
		g.step(p.a, p.b, target, rate, old)
		if p.a != p.b {
			g.step(p.b, p.a, target, rate, old)
		}
	}
	return nil
}

func (g *glove) step(word, context int32, target, rate float32, old []float32) {
	w, c := g.words.Row(word), g.contexts.Row(context)
	ws, cs := &g.words.states[word], &g.contexts.states[context]
	step := rate * (target - kernel.Dot(w, c) - ws.bias - cs.bias)
	copy(old, w)
	ws.move(w, step, c)
	cs.move(c, step, old)
}

func (s *gloveState) move(vector []float32, step float32, along []float32) {
	kernel.Axpy(step/float32(math.Sqrt(float64(1+s.vectorSum))), along, vector)
	s.bias += step / float32(math.Sqrt(float64(1+s.biasSum)))
	s.vectorSum += step * step * kernel.Dot(along, along) / float32(len(along))
	s.biasSum += step * step
}
