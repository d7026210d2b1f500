package main

import (
	"errors"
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

// options checks the flags, and loads the model and the weights.
func (f *optionFlags) options(cmd *cobra.Command) (core.Options, error) {
	if err := checkPositive(cmd, "words", "sentences", "ratio", "topics"); err != nil {
		return core.Options{}, err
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
