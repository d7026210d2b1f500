package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
	"github.com/pith/pith/models"
)

// optionFlags holds core.Options as they were typed.
type optionFlags struct {
	core.Options
	model, ranker string
}

// addOptionFlags gives cmd a flag for every option but those named.
func addOptionFlags(cmd *cobra.Command, except ...string) *optionFlags {
	f, all := new(optionFlags), pflag.NewFlagSet("", pflag.ContinueOnError)
	all.StringVarP(&f.Query, "query", "q", "", "a question or keywords")
	all.IntVarP(&f.Words, "words", "w", 0, "the most words (default a fifth of the text, from 40 to 250)")
	all.IntVarP(&f.Sentences, "sentences", "n", 0, "the number of sentences, in place of --words")
	all.Float64Var(&f.Ratio, "ratio", 0, "the share of the words to keep, up to 1, in place of --words")
	all.StringVar(&f.Method, "method", "", `one of those that "pith methods" lists (default the first)`)
	all.StringVar(&f.Embedding, "embedding", "", strings.Join(core.Embeddings(), ", ")+" (default the method's own)")
	all.StringVar(&f.Similarity, "similarity", "", strings.Join(core.Similarities(), ", ")+" (default the method's own)")
	all.StringVar(&f.model, "model", "", modelHelp)
	all.StringVar(&f.ranker, "ranker", "", `a file of weights from "pith fit" (default the shipped ones)`)
	all.Var((*refsFlag)(&f.Pin), "pin", "keep the sentence at `[DOCUMENT:]START`, as --format json gives them; may be repeated")
	all.Var((*refsFlag)(&f.Exclude), "exclude", "leave out the sentence at `[DOCUMENT:]START`; may be repeated")
	all.IntVar(&f.Topics, "topics", 0, "the number of topics (default from the size of the text)")
	all.Float64SliceVar(&f.Weights, "weights", nil, "`ALPHA,BETA,GAMMA` of the tse method")
	all.Lookup("weights").DefValue = ""
	all.VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(except, flag.Name) {
			cmd.Flags().AddFlag(flag)
		}
	})
	cmd.SetFlagErrorFunc(explainNumber)
	var methods []string
	for _, m := range core.Methods() {
		methods = append(methods, m.Name)
	}
	for flag, values := range map[string][]string{"method": methods, "embedding": core.Embeddings(), "similarity": core.Similarities()} {
		if !slices.Contains(except, flag) {
			complete(cmd, flag, values...)
		}
	}
	return f
}

// explainNumber says what a flag takes, where pflag would quote the error of strconv.
func explainNumber(_ *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok || !errors.Is(err, strconv.ErrSyntax) {
		return err
	}
	wanted := "a decimal number, such as 0.2"
	if invalid.GetFlag().Value.Type() == "int" {
		wanted = "a whole number"
	}
	return fmt.Errorf("--%s: %q is not %s", invalid.GetFlag().Name, invalid.GetValue(), wanted)
}

// complete has the shell offer values for a flag.
func complete(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// options checks the flags, and loads the model and the weights.
func (f *optionFlags) options(cmd *cobra.Command) (core.Options, error) {
	// To core, zero means unset.
	for _, name := range []string{"words", "sentences", "ratio", "topics"} {
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.Changed && flag.Value.String() == "0" {
			return core.Options{}, usagef("--%s must be above 0", name)
		}
	}
	o := f.Options
	if f.ranker != "" {
		o.Ranker = new(core.Ranker) // bad usage is reported before any file is opened
	}
	err := o.Check()
	if err == nil && f.ranker != "" {
		o.Ranker, err = openRanker(cmd, f.ranker)
	}
	if err == nil {
		o.Model, err = openModel(f.model)
	}
	if err != nil {
		return core.Options{}, err
	}
	return models.Fill(o)
}

func openRanker(cmd *cobra.Command, path string) (ranker *core.Ranker, err error) {
	err = withFile(cmd, path, func(r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, read.MaxFileBytes))
		if err == nil {
			ranker, err = core.OpenRanker(data)
		}
		return err
	})
	return ranker, err
}

type refsFlag []core.Ref

func (r *refsFlag) Type() string   { return "sentence" }
func (r *refsFlag) String() string { return "" }

func (r *refsFlag) Set(list string) error {
	for value := range strings.SplitSeq(list, ",") {
		document, start, both := strings.Cut(strings.TrimSpace(value), ":")
		if !both {
			document, start = "0", document
		}
		d, err1 := strconv.Atoi(document)
		s, err2 := strconv.Atoi(start)
		if err1 != nil || err2 != nil {
			return errors.New("give a start offset such as 120, or a document and an offset such as 1:120")
		}
		*r = append(*r, core.Ref{Document: d, Start: s})
	}
	return nil
}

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

func (c *choiceFlag) Type() string   { return "string" }
func (c *choiceFlag) String() string { return c.value }

func (c *choiceFlag) Set(value string) error {
	if c.value = strings.ToLower(value); !slices.Contains(c.choices, c.value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.choices, ", "))
	}
	return nil
}
