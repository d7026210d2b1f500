package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/train"
)

func trainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train CORPUS... -o FILE",
		Short: "Train word vectors from nothing, by skip-gram, CBOW or GloVe",
		Long: `Train word vectors from nothing, by skip-gram, CBOW or GloVe. That needs millions of words: with fewer,
"pith adapt" does better.

` + corpusHelp + `
FILE is a model or, if its name ends in .vec, .txt or .bin, a word2vec file at full precision.`,
		Example: "  pith train library/ --method cbow --dims 200 -o library.pith",
		Args:    cobra.MinimumNArgs(1),
	}
	var o train.WordOptions
	output, encoding, flags := addOutputFlag(cmd, "the file to write"), addEncodingFlag(cmd), cmd.Flags()
	bits := flags.Int("bits", 8, "bits for each component of a model: 2, 4 or 8")
	flags.StringVar(&o.Method, "method", train.SkipGram, "skipgram, cbow or glove")
	flags.IntVar(&o.Dims, "dims", 100, "the vectors' dimensions")
	flags.IntVar(&o.Window, "window", 0, "words of context on each side (default 5, or 10 for glove)")
	flags.IntVar(&o.Epochs, "epochs", 0, "passes over the corpus (default 5, or 15 for glove)")
	flags.Float64Var(&o.Rate, "rate", 0, "the first learning rate (default 0.025 for skipgram, otherwise 0.05)")
	flags.IntVar(&o.Negatives, "negatives", 0, "negative samples for each prediction (default 5)")
	flags.Float64Var(&o.Sample, "sample", 0, "thin out words with more than this share of the text; 0 for none (default 0.001)")
	flags.BoolVar(&o.Subwords, "subwords", false, "also learn character n-grams of 3 to 6 letters, which help rare words")
	addLearningFlags(cmd, &o.MinCount, &o.Threads, &o.Seed)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.Method = strings.ReplaceAll(strings.ToLower(o.Method), "-", ""); flags.Changed("sample") && o.Sample == 0 {
			o.Sample = 1
		}
		if err := cmp.Or(o.Check(), checkBits(*bits), checkPositive(cmd, "dims", "window", "epochs", "rate", "negatives", "min-count")); err != nil {
			return usageError{err}
		}
		if err := checkOutput(*output, args); err != nil {
			return err
		}
		c, err := openCorpus(cmd, args, *encoding)
		if err != nil {
			return err
		}
		defer c.close()
		start := time.Now()
		update, finish := progressBar(cmd, "Training")
		o.Progress = update
		table, err := train.Words(cmd.Context(), c.texts, o)
		if finish(); err != nil {
			return err
		}
		noticef(cmd, "learned %d words in %s", len(table.Words), time.Since(start).Round(10*time.Millisecond))
		if slices.Contains([]string{".vec", ".txt", ".bin"}, strings.ToLower(filepath.Ext(*output))) {
			return streamFile(*output, vectorWriter(table, *output, false))
		}
		return writeModel(cmd, *output, table, train.CompressOptions{Bits: *bits})
	}
	return cmd
}

func addLearningFlags(cmd *cobra.Command, minCount, threads *int, seed *uint64) {
	cmd.Flags().IntVar(minCount, "min-count", 5, "how often a word must occur to be learned")
	cmd.Flags().IntVar(threads, "threads", 0, "threads to use; with 1, a run repeats exactly (default all cores)")
	cmd.Flags().Uint64Var(seed, "seed", 1, "the seed of the random numbers")
}
