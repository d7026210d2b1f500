package nn

import (
	"context"
	"errors"
	"math"

	"github.com/pith/pith/core/internal/weights"
)

// An RNN is the sentence extractor of Cheng and Lapata (2016), over fixed sentence vectors s:
//
//	h(t) = LSTM(s(t), h(t-1))
//	d(t) = LSTM(p(t-1) s(t-1), d(t-1)), from the encoder's last state
//	p(t) = sigmoid(MLP([d(t); h(t)]))
//
// p(t) is the probability that sentence t belongs in the summary.
type RNN struct{ encoder, decoder, hidden, output Layer }

// Dims returns the size of the sentence vectors that r takes.
func (r *RNN) Dims() int { return r.encoder.inputs() - r.width() }

func (r *RNN) width() int { return len(r.encoder.Bias) / 4 }

// gain brings the coordinates of a unit vector to about 1.
func (r *RNN) gain() float32 { return float32(math.Sqrt(float64(r.Dims()))) }

// Score sets p(t) for each sentence of one document. vectors has a row for each, of unit length or zero.
func (r *RNN) Score(ctx context.Context, vectors []float32, scores []float64) error {
	const checkEvery = 64
	dims, width, gain := r.Dims(), r.width(), r.gain()
	state, encoded := newLSTMState(r.encoder), make([]float32, len(scores)*width)
	for t := range scores {
		if t%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		state.step(r.encoder, state, gain, vectors[t*dims:][:dims])
		copy(encoded[t*width:], state.output)
	}
	v, p := r.newVerdict(), float32(0)
	for t := range scores {
		if t%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		state.step(r.decoder, state, p*gain, vectors[max(t-1, 0)*dims:][:dims])
		p = r.judge(v, state.output, encoded[t*width:][:width])
		scores[t] = float64(p)
	}
	return nil
}

// A verdict is a pass through the MLP.
type verdict struct{ states, hidden, output []float32 }

func (r *RNN) newVerdict() verdict {
	return verdict{make([]float32, 2*r.width()), make([]float32, len(r.hidden.Bias)), make([]float32, 1)}
}

func (r *RNN) judge(v verdict, decoded, encoded []float32) float32 {
	copy(v.states[copy(v.states, decoded):], encoded)
	r.hidden.apply(v.states, v.hidden)
	Tanh(v.hidden)
	r.output.apply(v.hidden, v.output)
	Sigmoid(v.output)
	return v.output[0]
}

// File returns r as a weights file.
func (r *RNN) File() *weights.File {
	file := &weights.File{Kind: "rnn"}
	r.encoder.store(file, "encoder")
	r.decoder.store(file, "decoder")
	r.hidden.store(file, "hidden")
	r.output.store(file, "output")
	return file
}

// LoadRNN is the reverse of File.
func LoadRNN(file *weights.File) (r *RNN, err error) {
	r = &RNN{}
	if r.encoder, err = loadLayer(file, "encoder", 0, 0); err != nil {
		return nil, err
	}
	if len(r.encoder.Bias)%4 != 0 || r.Dims() < 1 {
		return nil, errors.New(`the weights file is corrupt: "encoder" is of the wrong size`)
	}
	if r.decoder, err = loadLayer(file, "decoder", r.encoder.inputs(), len(r.encoder.Bias)); err != nil {
		return nil, err
	}
	if r.hidden, err = loadLayer(file, "hidden", 2*r.width(), 0); err != nil {
		return nil, err
	}
	if r.output, err = loadLayer(file, "output", len(r.hidden.Bias), 1); err != nil {
		return nil, err
	}
	return r, nil
}
