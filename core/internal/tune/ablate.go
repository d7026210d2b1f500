package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/vectors"
)

type variant struct {
	name      string
	focus     methods.Focus
	summaries []byte
}

// variants returns the rows of the paper's Table 2, and tse without training, for which the search
// finds the same weights.
func variants() []variant {
	var list []variant
	for term, name := range []string{"no-tfidf", "no-sentence", "no-topic"} {
		f := methods.TSE
		f.Weights[term] = 0
		list = append(list, variant{name: name, focus: f})
	}
	f := methods.TSE
	f.Epochs = 0
	return append(list, variant{name: "untrained", focus: f})
}

func ablate(ctx context.Context, model *vectors.Model, sets []set, folder string) error {
	list := variants()
	for _, c := range slices.Concat(sets...) {
		input, err := c.prepare(ctx, model)
		if err != nil {
			return err
		}
		for k := range list {
			if err := list[k].summarize(ctx, input, c); err != nil {
				return err
			}
		}
	}
	for _, v := range list {
		if err := os.WriteFile(filepath.Join(folder, v.name+".jsonl"), v.summaries, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (v *variant) summarize(ctx context.Context, input *methods.Input, c collection) error {
	for _, question := range c.cases {
		answer, err := ask(ctx, v.focus, input, question)
		if err != nil {
			return err
		}
		var sentences []string
		for _, choice := range answer(v.focus) {
			sentences = append(sentences, input.Text.Sentences[choice.Sentence].Text)
		}
		line, err := json.Marshal(map[string]string{"id": question.ID, "summary": strings.Join(sentences, "\n")})
		if err != nil {
			return err
		}
		v.summaries = append(append(v.summaries, line...), '\n')
	}
	return nil
}
