package main

import (
	"errors"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
)

// casesIn streams a case file.
func casesIn(cmd *cobra.Command, path string) iter.Seq2[eval.Case, error] {
	return func(yield func(eval.Case, error) bool) {
		err := withNamedFile(cmd, path, func(r io.Reader, name string) error {
			for c, err := range eval.Cases(r, name) {
				if err != nil || !yield(c, nil) {
					return err
				}
			}
			return nil
		})
		if err != nil {
			yield(eval.Case{}, err)
		}
	}
}

// withNamedFile is withFile for a reader whose errors name the file themselves.
func withNamedFile(cmd *cobra.Command, path string, read func(r io.Reader, name string) error) (err error) {
	name := input{path: path}.name()
	openErr := withFile(cmd, path, func(r io.Reader) error { err = read(r, name); return nil })
	return errors.Join(openErr, err)
}
