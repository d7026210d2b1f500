package read

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"github.com/pith/pith/internal/unpack"
)

const pieceBytes = 256 << 10

// Stream hands the text of a file, which may be compressed with gzip or zstd, to yield. Plain text may be
// of any size, and comes in pieces that end where a line or a word does. Other formats come whole, as File
// reads them. An error from yield is returned as it is.
func Stream(ctx context.Context, name string, r io.Reader, o Options, yield func(text string) error) error {
	plain, err := unpack.Reader(r)
	if err != nil {
		return cutShort(err)
	}
	defer plain.Close()
	name, in := unpack.Name(name), bufio.NewReader(plain)
	head, err := in.Peek(1024)
	if err != nil && !errors.Is(err, io.EOF) {
		return cutShort(err)
	}
	f, err := formatOf(name, head)
	if err != nil {
		return err
	}
	if f == plainText {
		return streamText(in, o.Encoding, yield)
	}
	data, err := io.ReadAll(io.LimitReader(in, MaxFileBytes+1))
	if err != nil {
		return cutShort(err)
	}
	doc, err := File(ctx, name, data, o)
	if err != nil {
		return err
	}
	return yield(doc.Text)
}

func streamText(r io.Reader, name string, yield func(text string) error) error {
	decoder, err := newDecoder(name)
	if err != nil {
		return err
	}
	pieces, lines := bufio.NewScanner(transform.NewReader(r, decoder)), 0
	pieces.Buffer(nil, 2*pieceBytes)
	pieces.Split(splitPieces)
	for pieces.Scan() {
		piece := pieces.Bytes()
		if isBinary(piece) || pieces.Err() != nil && bytes.IndexByte(piece, 0) >= 0 {
			return errBinary
		}
		if lines += bytes.Count(piece, []byte("\n")); pieces.Err() == nil {
			if err := yield(string(piece)); err != nil {
				return err
			}
		}
	}
	if errors.Is(pieces.Err(), encoding.ErrInvalidUTF8) {
		return errOtherEncoding(lines + 1)
	}
	return cutShort(pieces.Err())
}

func splitPieces(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	if len(data) == 0 || len(data) < pieceBytes && !atEOF {
		return 0, nil, nil
	}
	if !atEOF {
		for _, mark := range []string{"\n", "\r", " "} {
			if i := bytes.LastIndex(data, []byte(mark)); i >= 0 {
				return i + 1, data[:i+1], nil
			}
		}
		for back := 1; back <= utf8.UTFMax; back++ {
			if end := len(data) - back; utf8.RuneStart(data[end]) {
				return end, data[:end], nil
			}
		}
	}
	return len(data), data, nil
}

func cutShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the compressed file is cut short: %w", err)
	}
	return err
}
