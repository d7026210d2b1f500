package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
)

func evalEncoding(name string) error {
	if _, err := read.Decode(nil, name); err != nil {
		return usagef("--encoding: %v", err)
	}
	return nil
}

func evalBytes(cmd *cobra.Command, path string, use func(data []byte) error) error {
	return withFile(cmd, path, func(r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, read.MaxFileBytes+1))
		if err != nil {
			return err
		}
		if len(data) > read.MaxFileBytes {
			return fmt.Errorf("the file is larger than the limit of %d MB", read.MaxFileBytes>>20)
		}
		if err = use(data); errors.Is(err, read.ErrEncoding) {
			return fmt.Errorf("%w; name it with --encoding", err)
		}
		return err
	})
}

func evalRanker(cmd *cobra.Command, path string) (ranker *core.Ranker, err error) {
	if path != "" {
		err = evalBytes(cmd, path, func(data []byte) (err error) { ranker, err = core.OpenRanker(data); return err })
	}
	return ranker, err
}

func evalDocument(cmd *cobra.Command, path, encoding string) (d core.Document, err error) {
	err = evalBytes(cmd, path, func(data []byte) (err error) {
		d, err = read.File(cmd.Context(), path, data, read.Options{Encoding: encoding})
		return err
	})
	return d, err
}
