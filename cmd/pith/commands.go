package main

import "github.com/spf13/cobra"

// commands lists what pith can do. Every start builds them all, so a constructor only declares flags.
func commands() []*cobra.Command {
	return []*cobra.Command{
		summarizeCommand(),
		splitCommand(),
		topicsCommand(),
		methodsCommand(),
		evalCommand(),
		fitCommand(),
		modelCommand(),
		trainCommand(),
		adaptCommand(),
		rougeCommand(),
		serveCommand(),
		siteCommand(),
	}
}
