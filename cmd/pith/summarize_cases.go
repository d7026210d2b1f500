package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
)

func summarizeCases(cmd *cobra.Command, args []string, path string, flags *optionFlags) error {
	if len(args) > 0 {
		return usagef("--cases takes one file and no other input")
	}
	const reason = "does not go with --cases: each case brings its own documents, budget and query"
	if err := checkUnused(cmd, reason, "words", "sentences", "ratio", "query", "pin", "exclude", "each", "encoding"); err != nil {
		return err
	}
	if format := cmd.Flags().Lookup("format"); format.Changed && format.Value.String() != "json" {
		return usagef("--cases always prints JSON")
	}
	options, err := flags.options(cmd)
	if err != nil {
		return err
	}
	return streamCases(cmd, path, options)
}

// streamCases stops at a line that is no case, but goes past a case that cannot be summarized.
func streamCases(cmd *cobra.Command, path string, options core.Options) error {
	var readErr error
	cases := func(yield func(eval.Case) bool) {
		for c, err := range casesIn(cmd, path) {
			if readErr = err; err != nil || !yield(c) {
				return
			}
		}
	}
	summarize := func(ctx context.Context, c eval.Case) (*core.Result, error) {
		o := options
		o.Words, o.Query = c.Words, c.Query
		return core.Summarize(ctx, c.Documents, o)
	}
	err := inOrder(cmd.Context(), cases, summarize, func(c eval.Case, result *core.Result, err error) error {
		if err != nil {
			markFailed(cmd)
			noticef(cmd, "skipped %s: %v", c.Source, err)
			return nil
		}
		for _, notice := range result.Notices {
			noticef(cmd, "%s: %s", c.Source, notice)
		}
		return writeJSON(cmd.OutOrStdout(), map[string]string{"id": c.ID, "summary": result.Summary})
	})
	if err != nil {
		return err
	}
	return readErr
}
