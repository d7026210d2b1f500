// Package unpack reads streams that may be compressed.
package unpack

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// Reader returns the content of r, decompressed if it starts as zstd or gzip does. Closing it leaves r open.
func Reader(r io.Reader) (io.ReadCloser, error) {
	in := bufio.NewReaderSize(r, 1<<16)
	magic, err := in.Peek(4)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(magic, []byte{0x1f, 0x8b}):
		return gzip.NewReader(in)
	case bytes.Equal(magic, []byte{0x28, 0xb5, 0x2f, 0xfd}):
		// The window is that of zstd --long, so a short file cannot claim more memory.
		decoder, err := zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(1<<27))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	return io.NopCloser(in), nil
}

// Name returns a file's name without an ending of .gz or .zst.
func Name(name string) string {
	if extension := path.Ext(name); strings.EqualFold(extension, ".gz") || strings.EqualFold(extension, ".zst") {
		return strings.TrimSuffix(name, extension)
	}
	return name
}
