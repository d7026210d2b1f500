package main

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/surface"
	"github.com/pith/pith/models"
)

func TestSurfaceOfCommands(t *testing.T) {
	var lines []string
	var walk func(cmd *cobra.Command)
	walk = func(cmd *cobra.Command) {
		lines = append(lines, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type()))
			if f.Shorthand != "" {
				lines = append(lines, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name))
			}
		})
		for _, sub := range cmd.Commands() {
			walk(sub)
		}
	}
	walk(rootCommand())
	surface.Check(t, "commands", lines)
}

func TestSurfaceOfNames(t *testing.T) {
	var lines []string
	for _, method := range core.Methods() {
		lines = append(lines, "method "+method.Name)
		for _, option := range method.Options {
			lines = append(lines, "method "+method.Name+" takes "+option)
		}
	}
	for option, names := range map[string][]string{"embedding": core.Embeddings(), "similarity": core.Similarities(), "model": models.Names()} {
		for _, name := range names {
			lines = append(lines, option+" "+name)
		}
	}
	surface.Check(t, "names", lines)
}
