package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
)

type evalFlags struct {
	systemFlags
	protocol, format, score, encoding string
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
	flags.StringVar(&f.protocol, "protocol", "scoreboard", "scoreboard (each case's budget, stemming, F1) or thesis (100 words, no stemming, recall)")
	flags.IntVar(&f.words, "words", 0, "the budget of every case (default each case's own, and 100 for folders)")
	flags.StringVar(&f.score, "score", "", "recall, precision or f1 (default the protocol's)")
	flags.StringSliceVar(&f.measures, "measures", []string{"1", "2", "4", "L", "SU4"}, "the ROUGE measures to show")
	flags.StringVar(&f.format, "format", "table", "table, markdown, csv or json")
	flags.StringVar(&f.encoding, "encoding", "", "the encoding of text files in folders, such as windows-1252 (default UTF-8)")
	return cmd
}

func (f *evalFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	systems, err := f.systems(cmd)
	if err != nil {
		return err
	}
	sets, err := openSets(cmd, args, f.encoding)
	if err != nil {
		return err
	}
	report := &evalReport{Protocol: f.protocol, Score: f.score, Measures: f.measures}
	for _, set := range sets {
		outcomes, err := f.runSet(cmd, set, systems)
		if err != nil {
			return err
		}
		report.addSet(set, systems, outcomes)
	}
	report.addMeans(len(systems))
	return evalFormats[f.format](cmd.OutOrStdout(), report)
}

// check validates the flags, and spells their values one way.
func (f *evalFlags) check(cmd *cobra.Command) error {
	if f.words < 0 || f.words == 0 && cmd.Flags().Changed("words") {
		return usagef("--words: %d is not a positive number", f.words)
	}
	if err := oneOf("protocol", &f.protocol, "scoreboard", "thesis"); err != nil {
		return err
	}
	if f.score == "" {
		f.score = map[string]string{"scoreboard": "f1", "thesis": "recall"}[f.protocol]
	}
	if err := oneOf("score", &f.score, "recall", "precision", "f1"); err != nil {
		return err
	}
	if len(f.measures) == 0 {
		return usagef("--measures: name at least one")
	}
	for i := range f.measures {
		if err := oneOf("measures", &f.measures[i], eval.Measures()...); err != nil {
			return err
		}
	}
	if err := oneOf("format", &f.format, "table", "text", "markdown", "csv", "json"); err != nil {
		return err
	}
	return evalEncoding(f.encoding)
}

// oneOf requires a flag's value to be one of the choices, in any letter case, and sets it to that one.
func oneOf(flag string, value *string, choices ...string) error {
	i := slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(c, strings.TrimSpace(*value)) })
	if i < 0 {
		return usagef("--%s: %q is not one of %s", flag, *value, strings.Join(choices, ", "))
	}
	*value = choices[i]
	return nil
}

// runSet returns the outcomes of the cases that were scored, and reports the others.
func (f *evalFlags) runSet(cmd *cobra.Command, set *caseSet, systems []system) ([]*eval.Outcome, error) {
	runs := make([]eval.System, len(systems))
	for k, s := range systems {
		runs[k] = s.System
	}
	o, finish := eval.RunOptions{Thesis: f.protocol == "thesis", Words: f.words}, func() {}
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
		noticef(cmd, "left out %s: %s", printable(s.Source), s.Reason)
	}
	if len(set.skipped) > mostShown {
		noticef(cmd, "left out %d more, which --format json lists", len(set.skipped)-mostShown)
	}
	if len(outcomes) == 0 {
		return nil, fmt.Errorf("%s: no case can be scored", set.name)
	}
	return outcomes, nil
}
