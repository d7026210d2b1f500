package train

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/rouge"
	"github.com/pith/pith/core/internal/weights"
	"github.com/pith/pith/core/vectors"
)

// FitOptions say what Fit learns.
type FitOptions struct {
	// Method is "auto" (the default), "rnn", or "rae" for that embedding.
	Method string
	// Model must be set. The weights of rnn and rae work only with it and with packs over it.
	Model *vectors.Model
	// Seed makes a fit repeatable: the same cases and seed give the same file.
	Seed uint64
	// Progress, if set, is called with the share done, from 0 to 1.
	Progress func(done float64)
}

// A fitter learns one kind of weights. It is given sets that are not empty, and a Progress that is not nil.
type fitter struct {
	name       string
	fit        func(ctx context.Context, sets [][]eval.Case, o FitOptions) (*weights.File, error)
	references bool // whether it learns from them
}

// fitters lists what can be fitted, the default first.
var fitters = []fitter{
	{name: "auto", fit: fitAuto, references: true},
	{name: "rnn", fit: fitRNN, references: true},
	{name: "rae", fit: fitRAE},
}

// fewestCases is the least that Fit accepts. Useful weights take hundreds.
const fewestCases = 20

// Check returns a *core.OptionError if the method is not one that can be fitted.
func (o FitOptions) Check() error {
	_, err := o.fitter()
	return err
}

func (o FitOptions) fitter() (fitter, error) {
	var names []string
	for _, f := range fitters {
		if o.Method == "" || strings.EqualFold(o.Method, f.name) {
			return f, nil
		}
		names = append(names, f.name)
	}
	return fitter{}, &core.OptionError{Option: "method", Problem: fmt.Sprintf("%q is not one of %s", o.Method, strings.Join(names, ", "))}
}

// Fit learns the weights of a method or embedding, and returns the file that core.OpenRanker reads.
// Each set holds the cases of one kind of text, so that a large set does not drown the others.
// It needs 20 cases in all and, except for rae, a reference in every one.
func Fit(ctx context.Context, sets [][]eval.Case, options FitOptions) ([]byte, error) {
	f, err := options.fitter()
	if err != nil {
		return nil, err
	}
	if options.Model == nil {
		return nil, &core.OptionError{Option: "model", Problem: "none is set: models.General returns the shipped one"}
	}
	if err := f.check(sets); err != nil {
		return nil, err
	}
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	sets = slices.DeleteFunc(slices.Clone(sets), func(set []eval.Case) bool { return len(set) == 0 })
	file, err := f.fit(ctx, sets, options)
	if err != nil {
		return nil, err
	}
	file.Kind = f.name
	options.Progress(1)
	return file.Encode(), nil
}

func (f fitter) check(sets [][]eval.Case) error {
	count := 0
	for _, set := range sets {
		count += len(set)
		for _, c := range set {
			if f.references && !slices.ContainsFunc(c.References, rouge.HasTokens) {
				return fmt.Errorf(`%s: %s learns from "references", and this case has none with words that ROUGE counts`, sourceOf(c), f.name)
			}
		}
	}
	if count < fewestCases {
		return fmt.Errorf("too few cases to fit: there are %d, and at least %d are needed", count, fewestCases)
	}
	return nil
}

func sourceOf(c eval.Case) string { return cmp.Or(c.Source, "case "+c.ID) }
