// Package lines reads small line-based files, such as word lists, however they were saved.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pith/pith/core/internal/unpack"
)

const maxLineBytes = 1 << 20

// Each calls yield with every line that is not blank, trimmed of spaces, and
// its number. The file may be compressed, and may be UTF-16 with a byte-order
// mark. An error names its line.
func Each(r io.Reader, yield func(number int, line string) error) error {
	plain, err := unpack.Reader(r)
	if err != nil {
		return err
	}
	defer plain.Close()
	in := bufio.NewScanner(transform.NewReader(plain, unicode.BOMOverride(transform.Nop)))
	in.Buffer(nil, maxLineBytes)
	in.Split(scanLine)
	number := 1
	for ; in.Scan() && in.Err() == nil; number++ {
		switch line := in.Text(); {
		case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
			err = errors.New("not UTF-8 text: save the file as UTF-8")
		case strings.TrimSpace(line) != "":
			err = yield(number, strings.Trim(line, " "))
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	if errors.Is(in.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: longer than the limit of %d MB", number, maxLineBytes>>20)
	}
	return in.Err()
}

// scanLine is bufio.ScanLines, but a lone carriage return also ends a line.
func scanLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && data[i] == '\r' && i+1 < len(data) && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}
