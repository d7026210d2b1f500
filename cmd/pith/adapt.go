package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/train"
	"github.com/pith/pith/core/vectors"
	"github.com/pith/pith/models"
)

const retrofit = "retrofit"

type adaptFlags struct {
	train.AdaptOptions
	model, lexicon           string
	output, encoding, format *string
}

func adaptCommand() *cobra.Command {
	var f adaptFlags
	cmd := &cobra.Command{
		Use:   "adapt CORPUS... -o FILE",
		Short: "Teach a model your field's words, and save what it learned as a pack",
		Long: `Teach a model your field's words, and save what it learned as a pack. --model takes the pack wherever it
takes a model.

` + corpusHelp + `
A lexicon has a word and its related words on each line. With a corpus too, it is applied last.`,
		Example: `  pith adapt contracts/ -o legal.pack
  pith adapt --lexicon synonyms.txt --model legal.pack -o legal2.pack`,
		RunE: f.run,
	}
	f.output, f.encoding, f.format = addOutputFlag(cmd, "the pack to write"), addEncodingFlag(cmd), addFormatFlag(cmd, "text", "json")
	flags := cmd.Flags()
	flags.StringVar(&f.model, "model", "general", "the base: "+modelHelp)
	flags.StringVar(&f.Method, "method", train.Continue, "continue (training), cca, or retrofit (to a lexicon)")
	flags.StringVar(&f.lexicon, "lexicon", "", "a file of related words to draw together")
	flags.IntVar(&f.Epochs, "epochs", 0, "passes over the corpus (default 3, or more under a million words)")
	flags.IntVar(&f.Window, "window", 5, "words of context on each side")
	flags.IntVar(&f.MaxVectors, "max-vectors", 0, "keep only this many vectors, of about 120 bytes each (default all)")
	addLearningFlags(cmd, &f.MinCount, &f.Threads, &f.Seed)
	return cmd
}

// check settles which steps run: a corpus, a lexicon, or both. It returns the corpus.
func (f *adaptFlags) check(cmd *cobra.Command, args []string) ([]string, error) {
	switch f.Method = strings.ToLower(f.Method); {
	case f.Method != train.Continue && f.Method != train.CCA && f.Method != retrofit:
		return nil, usagef("unknown method %q: choose continue, cca or retrofit", f.Method)
	case f.Method == retrofit && f.lexicon == "" && len(args) == 1:
		f.lexicon, args = args[0], nil
	case f.Method == retrofit && f.lexicon == "":
		return nil, usagef("retrofit needs --lexicon FILE")
	case len(args) == 0 && f.lexicon == "":
		return nil, usagef("name a corpus, or a lexicon with --lexicon")
	}
	if f.Method == retrofit {
		f.Method = train.Continue
	}
	if err := cmp.Or(f.Check(), checkPositive(cmd, "epochs", "window", "min-count", "max-vectors")); err != nil {
		return nil, usageError{err}
	}
	if len(args) == 0 {
		return nil, checkUnused(cmd, "is for a corpus, not a lexicon", "epochs", "window", "min-count", "max-vectors")
	}
	return args, checkStdinOnce(append([]string{f.lexicon}, args...)...)
}

func (f *adaptFlags) run(cmd *cobra.Command, args []string) error {
	args, err := f.check(cmd, args)
	if err != nil {
		return err
	}
	base, err := openModel(f.model)
	if err != nil {
		return err
	}
	kept := modelFiles(f.model)
	if base.Info().Base != "" {
		kept = kept[:len(kept)-1] // the new pack includes the old one, but is of no use without its base
	}
	if err := checkOutput(*f.output, slices.Concat(kept, args, []string{f.lexicon})); err != nil {
		return err
	}
	pack, report, err := f.adapt(cmd, base, args)
	if err != nil {
		return err
	}
	if err := writeFile(*f.output, pack); err != nil {
		return err
	}
	if base.Space() != models.General().Space() {
		noticef(cmd, "this pack is not over the general model, so name its base with it: --model %s+%s", modelFiles(f.model)[0], *f.output)
	}
	return printReport(cmd, *f.format, report, fmt.Sprintf("%s: %d bytes\n", *f.output, len(pack))+describeReport(report))
}

func (f *adaptFlags) adapt(cmd *cobra.Command, base *vectors.Model, args []string) (pack []byte, report *train.Report, err error) {
	var lexicon *train.Lexicon
	if f.lexicon != "" {
		err := withFile(cmd, f.lexicon, func(r io.Reader) (err error) {
			lexicon, err = train.ReadLexicon(r)
			return err
		})
		if err != nil {
			return nil, nil, err
		}
	}
	if len(args) == 0 {
		return train.Retrofit(cmd.Context(), base, lexicon)
	}
	c, err := openCorpus(cmd, args, *f.encoding)
	if err != nil {
		return nil, nil, err
	}
	defer c.close()
	update, finish := progressBar(cmd, "Adapting")
	defer finish()
	f.Progress = update
	if pack, report, err = train.Adapt(cmd.Context(), base, c.texts, f.AdaptOptions); err != nil || lexicon == nil {
		return pack, report, err
	}
	if base, err = base.Apply(pack); err != nil {
		return nil, nil, err
	}
	pack, linked, err := train.Retrofit(cmd.Context(), base, lexicon)
	if err != nil {
		return nil, nil, err
	}
	noticef(cmd, "the lexicon then added %d words and changed %d", len(linked.Added), linked.Changed)
	return pack, report, nil
}

func describeReport(r *train.Report) string {
	const addedShown = 30
	var text strings.Builder
	if r.Words > 0 {
		fmt.Fprintf(&text, "Words read: %d\n", r.Words)
	}
	fmt.Fprintf(&text, "Words changed: %d\nWords added: %d\n", r.Changed, len(r.Added))
	for line := range slices.Chunk(r.Added[:min(len(r.Added), addedShown)], 6) {
		fmt.Fprintf(&text, "  %s\n", strings.Join(line, ", "))
	}
	if len(r.Added) > addedShown {
		fmt.Fprintf(&text, "  and %d more, which --format json lists\n", len(r.Added)-addedShown)
	}
	if len(r.Shifts) > 0 {
		text.WriteString("Words whose neighbours changed most:\n")
	}
	for _, s := range r.Shifts {
		fmt.Fprintf(&text, "  %s\tbefore\t%s\n\tafter\t%s\n", s.Word, strings.Join(s.Before, ", "), strings.Join(s.After, ", "))
	}
	return text.String()
}
