package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// files maps slash-separated paths to contents. Its archives depend on nothing else, so they are reproducible.
type files map[string][]byte

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// addAsset puts the start of data's hash into name, which lets it be cached for good, and returns its path.
func (f files) addAsset(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	sum := sha256.Sum256(data)
	name = fmt.Sprintf("assets/%s.%x.%s", stem, sum[:6], extension)
	f[name] = data
	return name
}

// under returns the same files inside a folder.
func (f files) under(folder string) files {
	moved := files{}
	for name, data := range f {
		moved[path.Join(folder, name)] = data
	}
	return moved
}

func (f files) write(dir string) error {
	for name, data := range f {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (f files) replaceDir(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return f.write(dir)
}

// archiveTime is the date of every file in an archive.
var archiveTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func modeOf(name string) fs.FileMode {
	if base := path.Base(name); base == "pith" || base == "pith.exe" {
		return 0o755
	}
	return 0o644
}

const stored, deflated = zip.Store, zip.Deflate

func (f files) zip(method uint16) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range f.names() {
		header := &zip.FileHeader{Name: name, Method: method, Modified: archiveTime}
		header.SetMode(modeOf(name))
		entry, err := w.CreateHeader(header)
		inMemory(err)
		_, err = entry.Write(f[name])
		inMemory(err)
	}
	inMemory(w.Close())
	return out.Bytes()
}

func (f files) tarGz() []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, name := range f.names() {
		inMemory(w.WriteHeader(&tar.Header{Name: name, Mode: int64(modeOf(name)), Size: int64(len(f[name])), ModTime: archiveTime}))
		_, err := w.Write(f[name])
		inMemory(err)
	}
	inMemory(w.Close())
	return gzipped(out.Bytes(), gzip.DefaultCompression)
}

func gzipped(data []byte, level int) []byte {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, level)
	inMemory(err)
	_, err = w.Write(data)
	inMemory(err)
	inMemory(w.Close())
	return out.Bytes()
}

// inMemory takes the error of a write to memory, which only a bug can cause.
func inMemory(err error) {
	if err != nil {
		panic(err)
	}
}
