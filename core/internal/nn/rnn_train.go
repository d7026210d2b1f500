package nn

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/pith/pith/core/internal/kernel"
)

// A Passage is a document to learn from. It has at least one sentence.
type Passage struct {
	Vectors []float32 // a row for each sentence
	Labels  []float32 // from 0 for a sentence to leave to 1 for one to extract
	Weight  float32   // of each sentence in the loss
}

// TrainRNN fits an RNN of the given width by cross-entropy. draw returns the passages of a random example.
// As in the paper, the decoder is fed true labels at first, and its own predictions more and more.
func TrainRNN(ctx context.Context, dims, width int, draw func() []Passage, schedule Schedule, random *rand.Rand) (*RNN, error) {
	t := newRNNTrainer(dims, width, random)
	err := schedule.descend(ctx, t.layers(), func(done float32) {
		for _, passage := range draw() {
			t.learn(passage, func() bool { return random.Float32() > 2*done })
		}
	})
	return t.net, err
}

type rnnTrainer struct {
	net                              *RNN
	encoder, decoder, hidden, output *learner
	steps                            []rnnStep // kept from passage to passage
}

// An rnnStep is what the backward pass needs of one sentence.
type rnnStep struct {
	encoded, decoded *lstmState
	verdict          verdict
	toStates         []float32 // the gradient at verdict.states
}

func newRNNTrainer(dims, width int, random *rand.Rand) *rnnTrainer {
	t := &rnnTrainer{
		encoder: newLearner(dims+width, 4*width, 0.5, random), decoder: newLearner(dims+width, 4*width, 0.5, random),
		hidden: newLearner(2*width, width, 1, random), output: newLearner(width, 1, 1, random),
	}
	for k := range width { // start by remembering
		t.encoder.Bias[width+k], t.decoder.Bias[width+k] = 1, 1
	}
	t.net = &RNN{t.encoder.Layer, t.decoder.Layer, t.hidden.Layer, t.output.Layer}
	return t
}

func (t *rnnTrainer) layers() []*learner { return []*learner{t.encoder, t.decoder, t.hidden, t.output} }

// learn adds the gradient of a passage's loss, and returns that loss. told says whether the decoder is fed
// the true label at a step. A prediction that it is fed counts as a constant.
func (t *rnnTrainer) learn(p Passage, told func() bool) (loss float64) {
	r := t.net
	dims, width, gain := r.Dims(), r.width(), r.gain()
	for len(t.steps) < len(p.Labels) {
		t.steps = append(t.steps, rnnStep{newLSTMState(r.encoder), newLSTMState(r.decoder), r.newVerdict(), make([]float32, 2*width)})
	}
	steps, chain := t.steps[:len(p.Labels)], []*lstmState{newLSTMState(r.encoder)}
	for i, s := range steps {
		s.encoded.step(r.encoder, chain[len(chain)-1], gain, p.Vectors[i*dims:][:dims])
		chain = append(chain, s.encoded)
	}
	fed, toHidden := float32(0), make([]float32, len(r.hidden.Bias))
	for i, s := range steps {
		s.decoded.step(r.decoder, chain[len(chain)-1], fed*gain, p.Vectors[max(i-1, 0)*dims:][:dims])
		chain = append(chain, s.decoded)
		fed = r.judge(s.verdict, s.decoded.output, s.encoded.output)
		loss += float64(p.Weight) * crossEntropy(float64(fed), float64(p.Labels[i]))
		t.output.back(s.verdict.hidden, []float32{p.Weight * (fed - p.Labels[i])}, toHidden)
		throughTanh(s.verdict.hidden, toHidden)
		t.hidden.back(s.verdict.states, toHidden, s.toStates)
		if told() {
			fed = p.Labels[i]
		}
	}
	g := lstmGradient{make([]float32, width), make([]float32, width), make([]float32, 4*width)}
	for i := len(steps) - 1; i >= 0; i-- {
		g.back(t.decoder, steps[i].decoded, chain[len(steps)+i], steps[i].toStates[:width])
	}
	for i := len(steps) - 1; i >= 0; i-- {
		g.back(t.encoder, steps[i].encoded, chain[i], steps[i].toStates[width:])
	}
	return loss
}

func crossEntropy(p, label float64) float64 { return -label*math.Log(p) - (1-label)*math.Log(1-p) }

// An lstmGradient is the gradient at a state, on its way back through time.
type lstmGradient struct{ output, cell, gates []float32 }

// back moves g from s to the state before it. fromMLP is what the MLP adds to the gradient at s's output.
func (g lstmGradient) back(l *learner, s, before *lstmState, fromMLP []float32) {
	kernel.Axpy(1, fromMLP, g.output)
	in, forget, out, fresh := quarters(s.gates)
	toIn, toForget, toOut, toFresh := quarters(g.gates)
	for k, squashed := range s.squashed {
		cell := g.cell[k] + g.output[k]*out[k]*(1-squashed*squashed)
		toIn[k] = cell * fresh[k] * in[k] * (1 - in[k])
		toForget[k] = cell * before.cell[k] * forget[k] * (1 - forget[k])
		toOut[k] = g.output[k] * squashed * out[k] * (1 - out[k])
		toFresh[k] = cell * in[k] * (1 - fresh[k]*fresh[k])
		g.cell[k] = cell * forget[k]
	}
	l.back(s.input, g.gates, g.output)
}
