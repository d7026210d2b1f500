package web

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pith/pith/internal/whole"
)

// Write copies a site into dir. It may be live meanwhile: each file appears whole, and the assets before
// the files that name them. It deletes nothing, and refuses to replace another site's index.html.
func Write(site fs.FS, dir string) error {
	index := filepath.Join(dir, "index.html")
	if page, err := os.ReadFile(index); err == nil && !bytes.Contains(page, []byte(`<link rel="license" href="licences.txt">`)) {
		return fmt.Errorf("%s is not Pith's and would be replaced: give Pith a folder of its own, as %s", index, filepath.Join(dir, "pith"))
	}
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o755); err != nil {
		return err
	}
	for _, pattern := range []string{"assets/*", "*.*"} {
		names, err := fs.Glob(site, pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			if err := copyWhole(site, name, filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyWhole(site fs.FS, name, to string) error {
	data, err := fs.ReadFile(site, name)
	if err != nil {
		return err
	}
	return whole.Write(to, to+".part", 0o644, whole.From(bytes.NewReader(data)))
}
