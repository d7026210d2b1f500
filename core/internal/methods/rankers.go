package methods

import (
	"github.com/pith/pith/core/internal/nn"
	"github.com/pith/pith/core/internal/scorer"
	"github.com/pith/pith/core/internal/weights"
)

// Rankers maps each kind of weights file to the function that checks it and makes a Job's Ranker of it.
func Rankers() map[string]func(*weights.File) (any, error) {
	return map[string]func(*weights.File) (any, error){
		"auto": func(f *weights.File) (any, error) { return scorer.Decode(f) },
		"rnn":  func(f *weights.File) (any, error) { return nn.LoadRNN(f) },
		"rae":  func(f *weights.File) (any, error) { return nn.LoadRAE(f) },
	}
}
