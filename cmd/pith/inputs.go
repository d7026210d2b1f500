package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
)

var errFolder = errors.New("it is a folder")

// An input is a file, or standard input if its path is "-".
type input struct {
	path  string
	named bool // on the command line, rather than found in a folder
}

func (in input) name() string {
	if in.path == "-" {
		return "standard input"
	}
	return in.path
}

// readDocuments reads [FILE|DIR|-]... for one summary. One bad file among several does not stop the rest.
func readDocuments(cmd *cobra.Command, args []string, encoding string) ([]core.Document, error) {
	inputs, err := listInputs(cmd, args, read.Supported)
	if err != nil {
		return nil, err
	}
	if len(inputs) > core.MaxDocuments {
		return nil, fmt.Errorf("there are %d documents, and the limit is %d", len(inputs), core.MaxDocuments)
	}
	var documents []core.Document
	size := 0
	err = forInputs(cmd, inputs,
		func(ctx context.Context, in input) (core.Document, error) { return in.read(ctx, cmd, encoding) },
		func(d core.Document) error {
			if size += len(d.Text); size > core.MaxTextBytes {
				return fmt.Errorf("the documents have more than the limit of %d MB of text in all", core.MaxTextBytes>>20)
			}
			documents = append(documents, d)
			return nil
		})
	return documents, err
}

// forInputs does work on all cores and uses the results in order. It tells of an input that fails, and goes on.
// The exit status is then 1 if the user named that input.
func forInputs[T any](cmd *cobra.Command, inputs []input, work func(context.Context, input) (T, error), use func(T) error) error {
	used := 0
	err := inOrder(cmd.Context(), slices.Values(inputs), work, func(in input, result T, err error) error {
		switch {
		case err == nil:
			used++
			return use(result)
		case len(inputs) == 1 || isUsage(err):
			return fmt.Errorf("%s: %w", in.name(), err)
		case in.named:
			markFailed(cmd)
		}
		noticef(cmd, "skipped %s: %v", in.name(), err)
		return nil
	})
	if err == nil && used == 0 {
		return errors.New("none of the files could be read")
	}
	return err
}

// read returns the input's document. Its errors leave the name to the caller.
func (in input) read(ctx context.Context, cmd *cobra.Command, encoding string) (document core.Document, err error) {
	err = in.open(ctx, cmd, func(r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, read.MaxFileBytes+1))
		if err == nil {
			document, err = read.File(ctx, in.name(), data, readOptions(encoding))
		}
		return err
	})
	return document, err
}

// open streams the input to use, until ctx ends. Its errors leave the name to the caller.
func (in input) open(ctx context.Context, cmd *cobra.Command, use func(io.Reader) error) error {
	r := cmd.InOrStdin()
	if in.path != "-" {
		if isFolder(in.path) {
			return errFolder
		}
		f, err := os.Open(in.path)
		if err != nil {
			return withoutPath(err)
		}
		defer f.Close()
		defer context.AfterFunc(ctx, func() { _ = f.Close() })()
		r = f
	}
	err := use(r)
	if errors.Is(err, read.ErrEncoding) {
		return fmt.Errorf("%w (--encoding reads text in other encodings)", err)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && e.Path == in.path {
		return e.Err
	}
	return err
}

// withFile is open for a file that the user named, and names it in errors.
func withFile(cmd *cobra.Command, path string, use func(io.Reader) error) error {
	in := input{path, true}
	if err := in.open(cmd.Context(), cmd, use); err != nil {
		return fmt.Errorf("%s: %w", in.name(), err)
	}
	return nil
}

func readOptions(encoding string) read.Options {
	o := read.Options{Encoding: encoding}
	if cache, err := os.UserCacheDir(); err == nil {
		o.CacheDir = filepath.Join(cache, "pith", "pdf")
	}
	return o
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
