// Package whole writes files so that each is whole or absent, whenever the process or the disk gives out.
package whole

import (
	"cmp"
	"io"
	"io/fs"
	"os"
)

// Write fills the file temporary, which must be beside path, and renames it to path once it is safely
// on the disk. After an error, path is as it was and temporary is gone.
func Write(path, temporary string, mode fs.FileMode, fill func(io.Writer) error) error {
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if err = fill(f); err == nil {
		err = f.Sync()
	}
	if err = cmp.Or(err, f.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
	}
	return err
}

// From returns a fill that copies r.
func From(r io.Reader) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.Copy(w, r)
		return err
	}
}
