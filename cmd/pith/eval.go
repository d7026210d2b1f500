package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
)

type evalFlags struct {
	systemFlags
	protocol, format, score, encoding *string
	measures                          []string
	words                             int
}

func evalCommand() *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval CASES...",
		Short: "Score methods and models against reference summaries",
		Long: `Score methods and models against reference summaries, with ROUGE, confidence intervals and t-tests.

Each of CASES is one set: a case file (JSON Lines, plain or compressed; - is standard input), a folder of
documents followed by a folder of references, or a folder that holds those two. A reference belongs to the
document that it is named after: a.txt, a.1.gold and a/first.txt are all references of a.txt, or of the
documents in a folder named a.`,
		Example: `  pith eval dev.jsonl.zst --method lead,lexrank,mmr
  pith eval "News Articles" Summaries --protocol thesis --method textrank-sif --model general,news
  pith eval dev.jsonl --summaries theirs.jsonl --format markdown`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	f.declare(cmd)
	flags := cmd.Flags()
	f.protocol = addChoiceFlag(cmd, "protocol", "scoreboard (each case's budget, stemming, F1) or thesis (100 words, no stemming, recall)",
		"scoreboard", "scoreboard", "thesis")
	flags.IntVar(&f.words, "words", 0, "the budget of every case (default each case's own, and 100 for folders)")
	f.score = addChoiceFlag(cmd, "score", "recall, precision or f1 (default the protocol's)", "", "recall", "precision", "f1")
	flags.StringSliceVar(&f.measures, "measures", []string{"1", "2", "4", "L", "SU4"}, "the ROUGE measures to show")
	f.format = addFormatFlag(cmd, "text", "table", "markdown", "csv", "json")
	f.encoding = addEncodingFlag(cmd)
	return cmd
}

func (f *evalFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.check(cmd, args); err != nil {
		return err
	}
	systems, err := f.systems(cmd)
	if err != nil {
		return err
	}
	sets, err := openSets(cmd, args, *f.encoding)
	if err != nil {
		return err
	}
	score := cmp.Or(*f.score, map[string]string{"scoreboard": "f1", "thesis": "recall"}[*f.protocol])
	report := &evalReport{Protocol: *f.protocol, Score: score, Measures: f.measures}
	for _, set := range sets {
		outcomes, err := f.runSet(cmd, set, systems)
		if err != nil {
			return err
		}
		report.addSet(set, systems, outcomes)
	}
	report.addMeans(len(systems))
	return report.write(cmd.OutOrStdout(), *f.format)
}

func (f *evalFlags) check(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(checkPositive(cmd, "words", "topics"), checkStdinOnce(slices.Concat(args, f.summaries)...)); err != nil {
		return err
	}
	f.measures = orDefault(inCase(strings.ToUpper, f.measures), "")
	for _, measure := range f.measures {
		if !slices.Contains(eval.Measures(), measure) {
			return usagef("--measures: %q is not one of %s", measure, strings.Join(eval.Measures(), ", "))
		}
	}
	return nil
}

// runSet returns the outcomes of the cases that were scored, and reports the others.
func (f *evalFlags) runSet(cmd *cobra.Command, set *caseSet, systems []system) ([]*eval.Outcome, error) {
	runs := make([]eval.System, len(systems))
	for k, s := range systems {
		runs[k] = s.System
	}
	o, finish := eval.RunOptions{Thesis: *f.protocol == "thesis", Words: f.words}, func() {}
	if set.size > 0 {
		var update func(float64)
		update, finish = progressBar(cmd, printable(set.name))
		done := 0
		o.Progress = func() { done++; update(float64(done) / float64(set.size)) }
	}
	outcomes, err := eval.Run(cmd.Context(), set.cases, runs, o)
	finish()
	if err != nil {
		return nil, err
	}
	outcomes = slices.DeleteFunc(outcomes, func(o *eval.Outcome) bool {
		if o.Skipped != "" {
			set.skip(o.Source, o.Skipped)
		}
		return o.Skipped != ""
	})
	const mostShown = 20
	for _, s := range set.skipped[:min(len(set.skipped), mostShown)] {
		noticef(cmd, "left out %s: %s", s.Source, s.Reason)
	}
	if len(set.skipped) > mostShown {
		noticef(cmd, "left out %d more, which --format json lists", len(set.skipped)-mostShown)
	}
	if len(outcomes) == 0 {
		return nil, fmt.Errorf("%s: no case can be scored", set.name)
	}
	return outcomes, nil
}
