package main

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pith/pith/internal/whole"
)

func addOutputFlag(cmd *cobra.Command, help string) *string {
	output := cmd.Flags().StringP("output", "o", "", help)
	_ = cmd.MarkFlagRequired("output") // fails only for an unknown flag
	return output
}

// checkOutput finds out before a long run that its result could not be saved, and keeps a slip of the
// hand from replacing one of the inputs.
func checkOutput(output string, inputs []string) error {
	if output == "" || output == "-" {
		return usagef("--output takes the name of a file, not %q", output)
	}
	if isSpecial(output) {
		return nil // opening a pipe would tell its reader that the output has ended
	}
	if old, err := os.Stat(output); err == nil {
		for _, path := range inputs {
			if source, err := os.Stat(path); err == nil && !old.IsDir() && os.SameFile(source, old) {
				return usagef("the output would replace %s, which is an input", path)
			}
		}
	}
	errTrial := errors.New("only a trial")
	if err := streamFile(output, func(io.Writer) error { return errTrial }); !errors.Is(err, errTrial) {
		return err
	}
	return nil
}

// writeFile puts data at path whole, or leaves whatever was there.
func writeFile(path string, data []byte) error {
	return streamFile(path, whole.From(bytes.NewReader(data)))
}

// streamFile is writeFile for content that is made as it is written.
func streamFile(path string, write func(io.Writer) error) error {
	err := replaceFile(path, write)
	if err != nil { // whose own path may be the temporary file's
		return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	return nil
}

// replaceFile keeps the mode of an old file, and a link to it. A device or pipe cannot be replaced, so
// it is written in place.
func replaceFile(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	switch old, err := os.Stat(path); {
	case err != nil:
	case old.IsDir():
		return errFolder
	case !old.Mode().IsRegular():
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(write(f), f.Close())
	default:
		mode = old.Mode().Perm()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	return whole.Write(path, filepath.Join(filepath.Dir(path), ".pith-"+rand.Text()), mode, write)
}
