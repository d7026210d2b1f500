package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/train"
	"github.com/pith/pith/core/vectors"
)

func modelPackCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack VECTORS -o FILE",
		Short: "Compress word2vec, GloVe or fastText vectors into a model",
		Long: `Compress word2vec (text or binary), GloVe or fastText .vec vectors, plain or gzipped, into a model.
It prints how far the stored vectors are from the exact ones.`,
		Example: "  pith model pack glove.txt.gz --words 50000 --dims 224 --bits 2 -o mine.pith",
		Args:    cobra.ExactArgs(1),
	}
	var o train.CompressOptions
	output := addOutputFlag(cmd, "the model file to write")
	words := cmd.Flags().Int("words", 0, "keep only this many of the most frequent words (default all)")
	cmd.Flags().IntVar(&o.Dims, "dims", 0, "reduce to this many dimensions (default all)")
	cmd.Flags().IntVar(&o.Bits, "bits", 4, "bits for each component: 2, 4 or 8")
	counts := cmd.Flags().String("counts", "", `a file of "word count" lines (default: Zipf's law, from the words' order)`)
	corpora := cmd.Flags().StringArray("corpus", nil, "a file or folder of text to find SIF's common component in (default: the vectors' weighted mean)")
	succeeds := cmd.Flags().String("succeeds", "", "make a new edition of this model, over which its packs and rankers still open")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		inputs := append([]string{args[0], *counts}, *corpora...)
		if err := cmp.Or(checkPositive(cmd, "words", "dims"), checkBits(o.Bits), checkStdinOnce(inputs...)); err != nil {
			return err
		}
		if err := checkOutput(*output, inputs); err != nil {
			return err
		}
		if *succeeds != "" {
			if o.Succeeds, err = openModel(*succeeds); err != nil {
				return err
			}
		}
		if len(*corpora) > 0 {
			c, err := openCorpus(cmd, *corpora, "")
			if err != nil {
				return err
			}
			defer c.close()
			o.Corpus = c.texts
		}
		table, err := readVectors(cmd, args[0], *counts, *words)
		if err != nil {
			return err
		}
		return writeModel(cmd, *output, table, o)
	}
	return cmd
}

func checkBits(bits int) error {
	if bits != 2 && bits != 4 && bits != 8 {
		return usagef("--bits must be 2, 4 or 8, not %d", bits)
	}
	return nil
}

// readVectors returns the most frequent words of a vector file: by the counts
// file if there is one, and otherwise the first.
func readVectors(cmd *cobra.Command, path, countsPath string, words int) (table *vectors.Table, err error) {
	limit, skipped, uncounted := words, 0, 0
	if countsPath != "" {
		limit = 0
	}
	err = withFile(cmd, path, func(r io.Reader) (err error) {
		table, skipped, err = vectors.Read(r, limit)
		return err
	})
	if err == nil && countsPath != "" {
		err = withFile(cmd, countsPath, func(r io.Reader) (err error) {
			uncounted, err = table.ReadCounts(r)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	if skipped > 0 {
		noticef(cmd, "entries skipped as repeats in another case, or as tokens with white space or broken UTF-8: %d", skipped)
	}
	if uncounted > 0 {
		noticef(cmd, "words that %s lacks, and that are taken to be rare: %d", countsPath, uncounted)
	}
	if words > 0 && words < len(table.Words) {
		table.Words, table.Counts, table.Vectors = table.Words[:words], table.Counts[:words], table.Vectors[:words*table.Dims]
	}
	return table, nil
}

// writeModel compresses a table into a file, and prints what that cost.
func writeModel(cmd *cobra.Command, path string, table *vectors.Table, o train.CompressOptions) error {
	c, err := train.Compress(cmd.Context(), table, o)
	if err != nil {
		return err
	}
	if err := writeFile(path, c.File); err != nil {
		return err
	}
	report := fmt.Sprintf("%s: %d words, %d dimensions, %d bits, %d bytes\n", path, len(table.Words), cmp.Or(o.Dims, table.Dims), o.Bits, len(c.File))
	if o.Dims != 0 {
		report += fmt.Sprintf("Variance kept: %.1f%%\n", 100*c.Variance)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%sQuantization error (1 - cosine): mean %.5f, worst %.5f\n", report, c.MeanError, c.WorstError)
	return err
}
