package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
)

func summarizeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "summarize [FILE|DIR|-]...",
		Short: "Print the sentences that matter",
		Long: `Print the sentences that matter in text, Markdown, HTML, DOCX and PDF files, or in standard input.

A folder stands for all such files under it. A file that cannot be read is skipped with a notice;
if you named it, the exit status is 1. Markdown and JSON give each sentence's source.`,
		Example: `  pith summarize article.pdf --sentences 3
  pith summarize minutes/ --query "who pays for the roof?" --format markdown
  pith summarize papers/ --each --words 60
  pith summarize --cases dev.jsonl.zst > summaries.jsonl`,
	}
	flags, encoding, format := addOptionFlags(cmd), addEncodingFlag(cmd), addFormatFlag(cmd, "text", "markdown", "json")
	each := cmd.Flags().Bool("each", false, "summarize the documents one by one; JSON then has a line for each")
	cases := cmd.Flags().String("cases", "", "summarize each case in a JSON Lines `FILE`, to its own budget and query")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("cases") {
			return summarizeCases(cmd, args, *cases, flags)
		}
		if *each && len(flags.Pin)+len(flags.Exclude) > 0 {
			return usagef("--pin and --exclude name sentences of one summary, so they do not go with --each")
		}
		options, err := flags.options(cmd)
		switch {
		case err != nil:
			return err
		case *each:
			return summarizeEach(cmd, args, *encoding, *format, options)
		}
		return summarizeTogether(cmd, args, *encoding, *format, options)
	}
	return cmd
}

func summarizeTogether(cmd *cobra.Command, args []string, encoding, format string, options core.Options) error {
	documents, err := readDocuments(cmd, args, encoding)
	if err != nil {
		return err
	}
	update, finish := progressBar(cmd, "Training on the text")
	options.Progress = update
	result, err := core.Summarize(cmd.Context(), documents, options)
	finish()
	if err != nil {
		return err
	}
	for _, notice := range result.Notices {
		noticef(cmd, "%s", notice)
	}
	return summary{result, documents}.write(cmd.OutOrStdout(), format)
}

func summarizeEach(cmd *cobra.Command, args []string, encoding, format string, options core.Options) error {
	inputs, err := listInputs(cmd, args, read.Supported)
	if err != nil {
		return err
	}
	summarize := func(ctx context.Context, in input) (summary, error) {
		document, err := in.read(ctx, cmd, encoding)
		if err != nil {
			return summary{}, err
		}
		s := summary{Documents: []core.Document{document}}
		s.Result, err = core.Summarize(ctx, s.Documents, options)
		return s, err
	}
	first := true
	return forInputs(cmd, inputs, summarize, func(s summary) error {
		for _, notice := range s.Notices {
			noticef(cmd, "%s: %s", s.Documents[0].Name, notice)
		}
		err := s.writeTitled(cmd.OutOrStdout(), format, first)
		first = false
		return err
	})
}
