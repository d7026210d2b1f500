package main

import (
	"context"
	"os"
	"slices"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/vectors"
)

// A set is a file of cases, grouped by their documents so that each text is trained on once.
type set []collection

type collection struct {
	documents []core.Document
	cases     []eval.Case
}

func readSet(path string) (set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var s set
	for c, err := range eval.Cases(file, path) {
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(s, func(known collection) bool {
			return slices.EqualFunc(known.documents, c.Documents, func(a, b core.Document) bool { return a.Text == b.Text })
		})
		if at < 0 {
			at, s = len(s), append(s, collection{documents: c.Documents})
		}
		s[at].cases = append(s[at].cases, c)
	}
	return s, nil
}

// pooled asks every question of all the documents together, most of which are then beside the point.
func (s set) pooled() set {
	var all collection
	for _, c := range s {
		all.documents, all.cases = append(all.documents, c.documents...), append(all.cases, c.cases...)
	}
	return set{all}
}

// sample returns about n of the set's cases, in whole collections from all over it.
func (s set) sample(n int) set {
	var some set
	step := max(1, s.size()/n)
	for i := 0; i < len(s); i += step {
		some = append(some, s[i])
	}
	return some
}

func (s set) size() (cases int) {
	for _, c := range s {
		cases += len(c.cases)
	}
	return cases
}

func (c collection) prepare(ctx context.Context, model *vectors.Model) (*methods.Input, error) {
	prepared, err := core.Prepare(ctx, c.documents, model)
	if err != nil {
		return nil, err
	}
	return methods.InputOf(prepared), nil
}

// ask returns a function that answers the case's question under f's weights, or any others.
func ask(ctx context.Context, f methods.Focus, input *methods.Input, c eval.Case) (func(methods.Focus) []pick.Choice, error) {
	job := &methods.Job{Input: input, Query: input.Text.Parse(c.Query), QueryText: c.Query}
	question, err := f.Ask(ctx, job)
	return func(weighted methods.Focus) []pick.Choice {
		job.Pick = pick.New(input.Text.Sentences, pick.Budget{Words: c.Words}, nil, nil)
		weighted.Choose(job, question)
		return job.Pick.Finish()
	}, err
}
