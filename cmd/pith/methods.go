package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
)

func methodsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "methods",
		Short: "List the methods, the default first, and when to use each",
		Example: `  pith methods
  pith summarize article.txt --method mmr`,
		Args: cobra.NoArgs,
	}
	format := addFormatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var text strings.Builder
		for _, m := range core.Methods() {
			fmt.Fprintf(&text, "%s\t%s\n", m.Name, m.About)
		}
		return printReport(cmd, *format, core.Methods(), text.String())
	}
	return cmd
}
