package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/train"
)

func fitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fit CASES... -o FILE",
		Short: "Fit a learned method to your own texts and summaries",
		Long: `Fit the weights of auto, rnn or the rae embedding to case files, for use with --ranker.
A case is one line of JSON: {"id", "words", "documents": [{"text"}], "references": ["a summary"]}.
Keep each kind of text in a file of its own, so that a large one does not drown the others.`,
		Example: `  pith fit reports.jsonl minutes.jsonl -o ours.ranker
  pith summarize report.pdf --ranker ours.ranker`,
		Args: cobra.MinimumNArgs(1),
	}
	var o train.FitOptions
	output := addOutputFlag(cmd, "the weights file to write")
	cmd.Flags().StringVar(&o.Method, "method", "", "auto, rnn or rae (default auto)")
	model := cmd.Flags().String("model", "", modelHelp)
	cmd.Flags().Uint64Var(&o.Seed, "seed", 0, "the same cases and seed give the same weights")
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		if err := cmp.Or(o.Check(), checkStdinOnce(paths...)); err != nil {
			return err
		}
		if err := checkOutput(*output, append(modelFiles(*model), paths...)); err != nil {
			return err
		}
		if o.Model, err = openModel(*model); err != nil {
			return err
		}
		sets := make([][]eval.Case, len(paths))
		for i, path := range paths {
			for c, err := range casesIn(cmd, path) {
				if err != nil {
					return err
				}
				sets[i] = append(sets[i], c)
			}
		}
		update, finish := progressBar(cmd, "Fitting")
		o.Progress = update
		data, err := train.Fit(cmd.Context(), sets, o)
		finish()
		if err != nil {
			return err
		}
		return writeFile(*output, data)
	}
	return cmd
}
