package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pith/pith/core/read"
)

// A choiceFlag takes one of a few words, in any letter case.
type choiceFlag struct {
	value   string
	choices []string
}

// addFormatFlag adds --format, whose default is the first of the formats.
func addFormatFlag(cmd *cobra.Command, formats ...string) *string {
	return addChoiceFlag(cmd, "format", strings.Join(formats, ", "), formats[0], formats...)
}

func addChoiceFlag(cmd *cobra.Command, name, help, value string, choices ...string) *string {
	c := &choiceFlag{value, choices}
	cmd.Flags().Var(c, name, help)
	complete(cmd, name, choices...)
	return &c.value
}

func (c *choiceFlag) Type() string { return "string" }

func (c *choiceFlag) String() string { return c.value }

func (c *choiceFlag) Set(value string) error {
	if c.value = strings.ToLower(value); !slices.Contains(c.choices, c.value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.choices, ", "))
	}
	return nil
}

// complete has the shell offer values for a flag.
func complete(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

type encodingFlag string

func addEncodingFlag(cmd *cobra.Command) *string {
	name := new(string)
	cmd.Flags().Var((*encodingFlag)(name), "encoding", "of text files, such as windows-1252 (default UTF-8, or UTF-16 with a byte-order mark)")
	return name
}

func (e *encodingFlag) Type() string { return "name" }

func (e *encodingFlag) String() string { return string(*e) }

func (e *encodingFlag) Set(name string) error {
	*e = encodingFlag(name)
	_, err := read.Decode(nil, name)
	return err
}

// explainNumber says what a flag takes, where pflag would quote the error of strconv.
func explainNumber(_ *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	flag, problem := invalid.GetFlag(), "is not a decimal number, such as 0.2"
	switch kind := flag.Value.Type(); {
	case errors.Is(err, strconv.ErrRange):
		problem = "is too large"
	case !errors.Is(err, strconv.ErrSyntax) || kind == "bool":
		return err
	case kind == "int":
		problem = "is not a whole number"
	case kind == "uint64":
		problem = "is not a whole number from 0 up"
	}
	return fmt.Errorf("--%s: %q %s", flag.Name, invalid.GetValue(), problem)
}

// checkPositive refuses a typed number that is not above 0. The core would take 0 for "the default".
func checkPositive(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if f := cmd.Flag(name); f != nil && f.Changed {
			if value, _ := strconv.ParseFloat(f.Value.String(), 64); value <= 0 {
				return usagef("--%s must be above 0", name)
			}
		}
	}
	return nil
}

// checkUnused refuses any of the flags that was typed, for the reason given.
func checkUnused(cmd *cobra.Command, reason string, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return usagef("--%s %s", name, reason)
		}
	}
	return nil
}
