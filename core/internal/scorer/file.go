package scorer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/weights"
)

const (
	layers   = 3
	widest   = 1024    // outputs of a layer
	mostCues = 1 << 12 // with widest, this bounds what a small file can make Decode allocate
)

// A part is one network, with the names of its numbers and of its slots.
type part struct {
	name           string
	net            *nn.MLP
	numbers, slots []string
}

func (s *Scorer) parts() []part {
	return []part{
		{"sentence", &s.Sentence, features.SentenceNames[:], SentenceSlots},
		{"word", &s.Word, features.WordNames, WordSlots},
		{"pair", &s.Pair, features.PairNames, PairSlots},
	}
}

// inputs names the rows of the part's first layer. A flag is "slot:stem".
func (p part) inputs(cues map[string]int32) []string {
	names := append(slices.Clone(p.numbers), make([]string, len(p.slots)*len(cues))...)
	for k, slot := range p.slots {
		for stem, cue := range cues {
			names[len(p.numbers)+k*len(cues)+int(cue)] = slot + ":" + stem
		}
	}
	return names
}

// File returns the scorer as a weights file.
func (s *Scorer) File() *weights.File {
	file := &weights.File{Kind: "auto"}
	for _, p := range s.parts() {
		for i, layer := range *p.net {
			name, cols := fmt.Sprint(p.name, ".", i), len(layer.Bias)
			t := weights.Tensor{Name: name, Rows: len(layer.Weights) / cols, Cols: cols, Data: layer.Weights}
			if i == 0 {
				t.Inputs = p.inputs(s.Cues)
			}
			file.Tensors = append(file.Tensors, t, weights.Tensor{Name: name + ".bias", Rows: 1, Cols: cols, Data: layer.Bias})
		}
	}
	if len(s.Habits) > 0 {
		file.Tensors = append(file.Tensors, encodeHabits(s.Habits))
	}
	return file
}

// Decode reads a scorer from a weights file. A feature that the file does not name has no weight.
func Decode(file *weights.File) (*Scorer, error) {
	s := &Scorer{Cues: map[string]int32{}}
	for _, t := range file.Tensors {
		if t.Name == habitsName {
			s.Habits = decodeHabits(t)
			continue
		}
		for _, name := range t.Inputs {
			_, stem, isFlag := strings.Cut(name, ":")
			if _, known := s.Cues[stem]; isFlag && !known {
				s.Cues[stem] = int32(len(s.Cues))
			}
		}
	}
	for _, p := range s.parts() {
		if err := p.decode(file, s.Cues); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (p part) decode(file *weights.File, cues map[string]int32) error {
	rows := 0
	for i, cols := range [layers]int{layers - 1: nn.Outputs} {
		name := fmt.Sprint(p.name, ".", i)
		t, err := file.Tensor(name, rows, cols)
		if err != nil {
			return err
		}
		bias, err := file.Tensor(name+".bias", 1, t.Cols)
		if err != nil {
			return err
		}
		if t.Cols > widest || len(cues) > mostCues || i == 0 && t.Inputs == nil {
			return errors.New("the weights file is corrupt: a network is too large, or does not name its features")
		}
		if i == 0 {
			if t.Data, err = arrange(t, p.inputs(cues)); err != nil {
				return err
			}
		}
		*p.net, rows = append(*p.net, nn.Layer{Weights: t.Data, Bias: bias.Data}), t.Cols
	}
	return nil
}

// arrange returns the tensor's rows in the order of names.
func arrange(t weights.Tensor, names []string) ([]float32, error) {
	places := make(map[string]int, len(names))
	for i, name := range names {
		places[name] = i
	}
	data := make([]float32, len(names)*t.Cols)
	for row, name := range t.Inputs {
		i, ok := places[name]
		if !ok {
			return nil, fmt.Errorf("the weights file uses the feature %q, which this release does not have", name)
		}
		copy(data[i*t.Cols:], t.Data[row*t.Cols:(row+1)*t.Cols])
	}
	return data, nil
}
