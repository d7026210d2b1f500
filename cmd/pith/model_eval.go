package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/vectors"
)

// A wordTestReport is one test's results, in the order of the models.
type wordTestReport struct {
	Test     string            `json:"test"`
	Kind     string            `json:"kind"`
	Items    int               `json:"items"`
	Measures []string          `json:"measures"`
	Models   []string          `json:"models"`
	Results  []eval.WordResult `json:"results"`
}

func modelEvalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval TEST...",
		Short: "Test models side by side on analogies, similarity, clustering, synonyms and glossaries",
		Long: `Test models side by side. Each TEST is a file or a folder of them, and its lines tell its kind:

  analogies   man king woman queen
  similarity  cup mug 8.5
  clustering  fruit,plum
  synonyms    rapid | fast | late | heavy       (the right choice first)
  sentences   A dog runs.<tab>A hound is running.<tab>4.5
  glossary    {"term": "…", "definition": "…"}

Scores are out of 100, over the items that all of the models cover. Coverage is each model's own.`,
		Example: "  pith model eval simlex999.txt glossary.jsonl --model general,medicine",
		Args:    cobra.MinimumNArgs(1),
	}
	names := cmd.Flags().StringSlice("model", []string{"general"}, "the models, each "+modelHelp)
	format := addFormatFlag(cmd, "text", "markdown", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if len(*names) == 0 {
			return usagef("--model names no model")
		}
		tested := make([]*vectors.Model, len(*names))
		for i, name := range *names {
			if tested[i], err = openModel(strings.TrimSpace(name)); err != nil {
				return err
			}
		}
		inputs, err := listInputs(cmd, args, func(string) bool { return true })
		if err != nil {
			return err
		}
		var reports []wordTestReport
		err = forInputs(cmd, inputs,
			func(ctx context.Context, in input) (wordTestReport, error) { return runWordTest(ctx, cmd, in, tested) },
			func(r wordTestReport) error {
				r.Models = *names
				reports = append(reports, r)
				return nil
			})
		if err != nil {
			return err
		}
		table := plainTable
		if *format == "markdown" {
			table = markdownTable
		}
		return printReport(cmd, *format, reports, table(wordTestRows(reports)))
	}
	return cmd
}

func runWordTest(ctx context.Context, cmd *cobra.Command, in input, tested []*vectors.Model) (r wordTestReport, err error) {
	err = in.open(ctx, cmd, func(file io.Reader) error {
		test, err := eval.ReadWordTest(file)
		if err == nil {
			r = wordTestReport{Test: filepath.Base(in.name()), Kind: test.Kind(), Items: test.Len(), Measures: test.Measures()}
			r.Results, err = test.Run(ctx, tested...)
		}
		return err
	})
	return r, err
}

func wordTestRows(reports []wordTestReport) [][]string {
	rows := [][]string{append([]string{"Test", "Measure"}, reports[0].Models...)}
	for _, r := range reports {
		cells := []string{fmt.Sprintf("%s (%s, %d of %d scored)", r.Test, r.Kind, r.Results[0].Scored, r.Items), "coverage"}
		for _, result := range r.Results {
			cells = append(cells, fmt.Sprintf("%.1f%%", 100*result.Coverage))
		}
		rows = append(rows, cells)
		for k, measure := range r.Measures {
			cells = []string{"", measure}
			for _, result := range r.Results {
				cell := "-"
				if result.Scores != nil {
					cell = fmt.Sprintf("%.1f", 100*result.Scores[k])
				}
				cells = append(cells, cell)
			}
			rows = append(rows, cells)
		}
	}
	return rows
}
