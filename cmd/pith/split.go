package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

func splitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "split [FILE|-]",
		Short: "Print a document's sentences, headings and list items, one a line",
		Long: `Print the units that Pith finds in a document, one a line.

JSON adds each unit's byte offsets and its kind: sentence, item, heading or aside.
Only sentences and items can enter a summary.`,
		Example: `  pith split article.txt
  pith split paper.pdf --format json`,
		Args: cobra.MaximumNArgs(1),
	}
	encoding, format := addEncodingFlag(cmd), addFormatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		documents, err := readDocuments(cmd, args, *encoding)
		if err != nil {
			return err
		}
		if len(documents) > 1 {
			return usagef("%s is a folder: split takes one file", args[0])
		}
		prepared, err := core.Prepare(cmd.Context(), documents, models.General())
		if err != nil {
			return err
		}
		return writeUnits(cmd.OutOrStdout(), prepared.Units(), *format)
	}
	return cmd
}

func writeUnits(w io.Writer, units []core.Unit, format string) error {
	if format == "json" {
		type unit struct {
			Text  string    `json:"text"`
			Start int       `json:"start"`
			End   int       `json:"end"`
			Kind  core.Kind `json:"kind"`
		}
		list := make([]unit, len(units))
		for i, u := range units {
			list[i] = unit{u.Text, u.Start, u.End, u.Kind}
		}
		return writeJSON(w, list)
	}
	var text strings.Builder
	for _, u := range units {
		text.WriteString(u.Text + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
