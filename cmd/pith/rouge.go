package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
)

func rougeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rouge SUMMARY REFERENCE...",
		Short: "Score one summary against reference summaries",
		Long: `Score one summary against reference summaries, from 0 to 1, as ROUGE-1.5.5 does.

Each is a file, or - for standard input. ROUGE-L takes each line as a sentence.`,
		Example: `  pith rouge summary.txt abstract.txt
  pith summarize paper.pdf | pith rouge - first.txt second.txt --stem --words 100`,
		Args: cobra.MinimumNArgs(2),
	}
	var o eval.ROUGEOptions
	flags := cmd.Flags()
	flags.BoolVar(&o.Stem, "stem", false, "compare words by their Porter stems")
	flags.IntVar(&o.SummaryWords, "words", 0, "cut the summary and each reference after this many words")
	how := addChoiceFlag(cmd, "references", "how several count: pooled (add up their counts), best or mean", "pooled", "pooled", "best", "mean")
	encoding, format := addEncodingFlag(cmd), addFormatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := cmp.Or(checkPositive(cmd, "words"), checkStdinOnce(paths...)); err != nil {
			return err
		}
		o.ReferenceWords = o.SummaryWords
		o.References = map[string]eval.References{"pooled": eval.Pooled, "best": eval.Best, "mean": eval.Mean}[*how]
		texts := make([]string, len(paths))
		for i, path := range paths {
			in := input{path: path}
			d, err := in.read(cmd.Context(), cmd, *encoding)
			if err == nil && i > 0 {
				_, err = eval.ROUGE("", []string{d.Text}, o) // or one without words would be left out in silence
			}
			if err != nil {
				return fmt.Errorf("%s: %w", in.name(), err)
			}
			texts[i] = d.Text
		}
		scores, err := eval.ROUGE(texts[0], texts[1:], o)
		if err != nil {
			return err
		}
		rows := [][]string{{"", "Recall", "Precision", "F1"}}
		for _, measure := range eval.Measures() {
			s := scores[measure]
			rows = append(rows, []string{"ROUGE-" + measure, fmt.Sprintf("%.5f", s.Recall), fmt.Sprintf("%.5f", s.Precision), fmt.Sprintf("%.5f", s.F1)})
		}
		return printReport(cmd, *format, scores, plainTable(rows))
	}
	return cmd
}
