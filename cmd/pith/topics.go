package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
)

func topicsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "topics [FILE|DIR|-]...",
		Short: "Print what the documents are about",
		Long: `Print the topics of the documents, the largest first: a label, its share of the words,
its most typical sentences and the documents that it comes from.

With --query, the topic closest to the question is marked. JSON adds every sentence's
topic and its place on a map.`,
		Example: `  pith topics minutes/
  pith topics report.pdf --topics 5 --format json`,
	}
	flags := addOptionFlags(cmd, "words", "sentences", "ratio", "method", "embedding", "similarity", "ranker", "pin", "exclude", "weights")
	flags.Method = "tse" // whose topics these are
	encoding, format := addEncodingFlag(cmd), addFormatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := flags.options(cmd)
		if err != nil {
			return err
		}
		documents, err := readDocuments(cmd, args, *encoding)
		if err != nil {
			return err
		}
		prepared, err := core.Prepare(cmd.Context(), documents, options.Model)
		if err != nil {
			return err
		}
		update, finish := progressBar(cmd, "Training on the text")
		options.Progress = update
		topics, err := prepared.Topics(cmd.Context(), options)
		finish()
		if err != nil {
			return err
		}
		for _, notice := range topics.Notices {
			noticef(cmd, "%s", notice)
		}
		return topicReport{topics, documents}.write(cmd.OutOrStdout(), *format)
	}
	return cmd
}

// A topicReport is a map of topics with the documents that its offsets point into.
type topicReport struct {
	*core.TopicMap
	Documents []core.Document `json:"documents"`
}

func (r topicReport) write(w io.Writer, format string) error {
	if format == "json" {
		return writeJSON(w, r)
	}
	paragraphs := make([]string, len(r.Topics))
	for k, topic := range r.Topics {
		share := fmt.Sprintf("%.0f%%", 100*topic.Share)
		if share == "0%" {
			share = "under 1%"
		}
		if r.Query != nil && r.Query.Topic == k {
			share += ", closest to the question"
		}
		lines := []string{fmt.Sprintf("%d. %s (%s)", k+1, topic.Label, share)}
		for _, sentence := range topic.Sentences {
			lines = append(lines, "   - "+sentence.Text)
		}
		if len(r.Documents) > 1 {
			lines = append(lines, "   From "+r.names(topic.Documents))
		}
		paragraphs[k] = strings.Join(lines, "\n") + "\n"
	}
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n"))
	return err
}

func (r topicReport) names(documents []int) string {
	const mostNamed = 5
	var names []string
	for _, d := range documents[:min(len(documents), mostNamed)] {
		names = append(names, printable(r.Documents[d].Name))
	}
	list := strings.Join(names, ", ")
	if rest := len(documents) - len(names); rest > 0 {
		list += fmt.Sprintf(" and %d more", rest)
	}
	return list
}
