package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/read"
	"github.com/pith/pith/internal/unpack"
)

const corpusHelp = `Each CORPUS is a file, a folder or - for standard input: text, Markdown, HTML, DOCX, PDF or the
documents of a case file (.jsonl), plain or compressed with gzip or zstd.`

// A corpus is the user's files, ready for many passes. Plain text is read again each time. What is slow to
// parse or cannot be read twice, such as a PDF or a pipe, is kept as text in a temporary file.
type corpus struct {
	cmd      *cobra.Command
	encoding string
	files    []input
	spool    *os.File
}

// openCorpus reads every input once, so that a bad file shows before training starts.
func openCorpus(cmd *cobra.Command, args []string, encoding string) (*corpus, error) {
	inputs, err := listInputs(cmd, args, func(path string) bool { return read.Supported(unpack.Name(path)) || isCaseFile(path) })
	if err != nil {
		return nil, err
	}
	c := &corpus{cmd: cmd, encoding: encoding}
	if err := forInputs(cmd, inputs, c.check, func(add func() error) error { return add() }); err != nil {
		c.close()
		return nil, err
	}
	if hasFailed(cmd) {
		c.close()
		return nil, errors.New("nothing was learned, as a file that you named could not be read")
	}
	return c, nil
}

// check tries an input, on any core, and returns the step that adds it to the corpus in its turn.
func (c *corpus) check(ctx context.Context, in input) (add func() error, err error) {
	switch extension := corpusExtension(in.path); {
	case in.path == "-" || isSpecial(in.path):
		return func() error { return c.named(in, cmp.Or(c.read(c.cmd.Context(), in, c.keep), c.keep("\n"))) }, nil
	case read.Supported(extension) && extension != ".txt" && extension != ".text":
		var whole string
		err = c.read(ctx, in, func(text string) error { whole = text + "\n"; return nil })
		return func() error { return c.keep(whole) }, err
	}
	err = c.read(ctx, in, func(string) error { return ctx.Err() })
	return func() error { c.files = append(c.files, in); return nil }, err
}

func (c *corpus) keep(text string) (err error) {
	if c.spool == nil {
		if c.spool, err = os.CreateTemp("", "pith-corpus-"); err == nil {
			_ = os.Remove(c.spool.Name()) // where an open file can be removed, even a killed run leaves no text behind
		}
	}
	if err == nil {
		_, err = c.spool.WriteString(text)
	}
	if err != nil {
		return fmt.Errorf("cannot keep the corpus's text in %s: %w", os.TempDir(), withoutPath(err))
	}
	return nil
}

func (c *corpus) close() {
	if c.spool != nil {
		_, _ = c.spool.Close(), os.Remove(c.spool.Name())
	}
}

// texts is a train.Corpus.
func (c *corpus) texts(yield func(text string) error) error {
	for _, in := range c.files {
		if err := c.read(c.cmd.Context(), in, yield); err != nil {
			return c.named(in, err)
		}
	}
	if c.spool == nil {
		return nil
	}
	// The empty line keeps text that starts like a file's signature from being taken for one.
	kept := io.MultiReader(strings.NewReader("\n"), io.NewSectionReader(c.spool, 0, math.MaxInt64))
	return read.Stream(c.cmd.Context(), "kept.txt", kept, read.Options{}, yield)
}

func (c *corpus) read(ctx context.Context, in input, yield func(text string) error) error {
	return in.open(ctx, c.cmd, func(r io.Reader) error {
		if isCaseFile(in.path) {
			return caseTexts(r, yield)
		}
		return read.Stream(ctx, in.path, r, readOptions(c.encoding), yield)
	})
}

func (c *corpus) named(in input, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", in.name(), err)
	}
	return nil
}

// caseTexts yields a case file's documents. Cases in a row often ask about the same ones, which count once.
func caseTexts(r io.Reader, yield func(text string) error) error {
	var previous []core.Document
	for c, err := range eval.Cases(r, "the case file") {
		if err != nil {
			return err
		}
		for _, d := range c.Documents {
			if !slices.ContainsFunc(previous, func(p core.Document) bool { return p.Text == d.Text }) {
				if err := yield(d.Text + "\n"); err != nil {
					return err
				}
			}
		}
		previous = c.Documents
	}
	return nil
}

func corpusExtension(path string) string {
	return strings.ToLower(filepath.Ext(unpack.Name(path)))
}

func isCaseFile(path string) bool { return corpusExtension(path) == ".jsonl" }
