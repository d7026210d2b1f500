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

	"github.com/pith/pith/internal/unpack"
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
	in := NewScanner(plain, maxLineBytes)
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

// NewScanner returns a scanner of lines of up to limit bytes. It follows a byte-order mark, and a lone
// carriage return also ends a line.
func NewScanner(r io.Reader, limit int) *bufio.Scanner {
	in := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	in.Buffer(nil, limit)
	searched := 0 // a long line comes in small reads, and searching it all after each would be quadratic
	in.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if i := bytes.IndexAny(data[searched:], "\r\n"); i >= 0 {
			searched += i
		} else {
			searched = len(data)
		}
		switch end := searched; {
		case !atEOF && (end == len(data) || string(data[end:]) == "\r"):
			return 0, nil, nil
		case end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n':
			searched = 0
			return end + 1, data[:end], nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	})
	return in
}
