package nn

// An lstmState is one step of a long short-term memory (Hochreiter and Schmidhuber 1997):
//
//	[i f o g] = [sigmoid sigmoid sigmoid tanh](W [x; h'] + b)
//	c = f c' + i g
//	h = o tanh(c)
//
// where h' and c' belong to the step before.
type lstmState struct {
	input                  []float32 // x and h'
	gates                  []float32
	cell, squashed, output []float32 // c, tanh(c) and h
}

// newLSTMState returns a state of zeros, which is also the one before the first step.
func newLSTMState(l Layer) *lstmState {
	n := len(l.Bias) / 4
	room := make([]float32, 7*n+l.inputs())
	return &lstmState{gates: room[:4*n], cell: room[4*n : 5*n], squashed: room[5*n : 6*n], output: room[6*n : 7*n], input: room[7*n:]}
}

// step makes s the state that follows before on the input gain times x. The two may be one state.
func (s *lstmState) step(l Layer, before *lstmState, gain float32, x []float32) {
	for k, v := range x {
		s.input[k] = gain * v
	}
	copy(s.input[len(x):], before.output)
	l.apply(s.input, s.gates)
	in, forget, out, fresh := quarters(s.gates)
	Sigmoid(s.gates[:3*len(in)])
	Tanh(fresh)
	for k := range s.cell {
		s.cell[k] = float32(forget[k]*before.cell[k]) + float32(in[k]*fresh[k])
	}
	copy(s.squashed, s.cell)
	Tanh(s.squashed)
	for k := range s.output {
		s.output[k] = out[k] * s.squashed[k]
	}
}

func quarters(gates []float32) (in, forget, out, fresh []float32) {
	n := len(gates) / 4
	return gates[:n], gates[n : 2*n], gates[2*n : 3*n], gates[3*n:]
}
