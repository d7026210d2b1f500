package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/vectors"
)

// addModelArgument lets a command take its model as an argument or as --model.
func addModelArgument(cmd *cobra.Command) (name *string) {
	name = cmd.Flags().String("model", "general", modelHelp)
	cmd.Args = cobra.MatchAll(cobra.MaximumNArgs(1), func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		*name = args[0]
		return checkUnused(cmd, "names the model a second time", "model")
	})
	return name
}

func modelInfoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "info [MODEL]",
		Short:   "Check a model or pack, and describe it",
		Example: "  pith model info\n  pith model info mine.pack --format json",
	}
	name, format := addModelArgument(cmd), addFormatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		m, err := openModel(*name)
		if err != nil {
			return err
		}
		info := struct {
			Words int    `json:"words"`
			Dims  int    `json:"dims"`
			Space string `json:"space"`
			vectors.Info
		}{m.Len(), m.Dims(), m.Space(), m.Info()}
		text := fmt.Sprintf("words\t%d\ndimensions\t%d\nbits\t%d\nbytes\t%d\nversion\t%d\nchecksum\t%s\nspace\t%s\n",
			info.Words, info.Dims, info.Bits, info.Bytes, info.Version, info.Checksum, info.Space)
		if info.Base != "" {
			text += fmt.Sprintf("pack over\t%s\nwords added\t%d\nwords changed\t%d\n", info.Base, info.Added, info.Changed)
		}
		return printReport(cmd, *format, info, text)
	}
	return cmd
}

func modelSimilarCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "similar WORD",
		Short:   "List a word's nearest neighbours, with their cosines",
		Example: "  pith model similar party --model news",
		Args:    cobra.ExactArgs(1),
	}
	name := cmd.Flags().String("model", "general", modelHelp)
	top := cmd.Flags().IntP("top", "n", 10, "how many neighbours to list")
	format := addFormatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkPositive(cmd, "top"); err != nil {
			return err
		}
		m, err := openModel(*name)
		if err != nil {
			return err
		}
		neighbours, ok := m.Similar(args[0], *top)
		if !ok {
			return fmt.Errorf("%q is not among the %d words of %s", args[0], m.Len(), *name)
		}
		var text strings.Builder
		for _, n := range neighbours {
			fmt.Fprintf(&text, "%s\t%.3f\n", n.Word, n.Cosine)
		}
		return printReport(cmd, *format, neighbours, text.String())
	}
	return cmd
}

func modelExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [MODEL]",
		Short: "Write a model as a word2vec file, which gensim and most other tools open",
		Long: `Write a model as a word2vec file, which gensim and most other tools open.
The file is binary if its name ends in .bin, and otherwise text.`,
		Example: "  pith model export medicine -o medicine.vec",
	}
	name := addModelArgument(cmd)
	output := cmd.Flags().StringP("output", "o", "-", "the file to write")
	binary := cmd.Flags().Bool("binary", false, "write the binary format, whatever the file's name")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		m, err := openModel(*name)
		if err != nil {
			return err
		}
		write := vectorWriter(m.Table(), *output, *binary)
		if *output == "-" {
			return write(cmd.OutOrStdout())
		}
		if err := checkOutput(*output, modelFiles(*name)); err != nil {
			return err
		}
		return streamFile(*output, write)
	}
	return cmd
}

func vectorWriter(t *vectors.Table, path string, binary bool) func(io.Writer) error {
	if binary || strings.HasSuffix(strings.ToLower(path), ".bin") {
		return t.WriteBinary
	}
	return t.WriteText
}
