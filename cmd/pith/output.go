package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeFile puts data at path whole, or leaves whatever was there.
func writeFile(path string, data []byte) error {
	return streamFile(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// streamFile is writeFile for content that is made as it is written. It fills
// a file beside path, and renames that once it is safely on the disk.
func streamFile(path string, write func(io.Writer) error) error {
	f, target, err := openOutput(path)
	if err != nil {
		return err
	}
	err = write(f)
	if err == nil && target != "" {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if target != "" {
		if err == nil {
			err = os.Rename(f.Name(), target)
		}
		if err != nil {
			_ = os.Remove(f.Name()) // the first error is the one to report
		}
	}
	return writeError(path, err)
}

// checkWritable finds out before a long run that its result could not be saved.
func checkWritable(path string) error {
	if isSpecial(path) {
		return nil // opening a pipe would tell its reader that the output has ended
	}
	f, _, err := openOutput(path)
	if err != nil {
		return err
	}
	return errors.Join(f.Close(), os.Remove(f.Name()))
}

// openOutput returns a new file to rename to target. A device or pipe cannot be
// replaced, so it is opened itself, with no target.
func openOutput(path string) (f *os.File, target string, err error) {
	if isSpecial(path) {
		f, err = os.OpenFile(path, os.O_WRONLY, 0)
		return f, "", writeError(path, err)
	}
	target, mode := path, fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if old.IsDir() {
			return nil, "", fmt.Errorf("cannot write %s: it is a folder", path)
		}
		mode = old.Mode().Perm()
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return nil, "", err
		}
	}
	f, err = os.OpenFile(filepath.Join(filepath.Dir(target), ".pith-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return f, target, writeError(path, err)
}

func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// writeError names the user's path in place of the temporary file's.
func writeError(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	return err
}
