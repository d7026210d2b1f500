package eval

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"unicode/utf8"

	"github.com/pith/pith/core/internal/lines"
	"github.com/pith/pith/internal/unpack"
)

const maxLineBytes = 64 << 20

// A jsonLine is a line that is not blank. Its data lasts until the next one is read.
type jsonLine struct {
	data   []byte
	source string
}

// jsonLines reads a JSON Lines file, which may be compressed and must not be empty.
func jsonLines(r io.Reader, name string) iter.Seq2[jsonLine, error] {
	return func(yield func(jsonLine, error) bool) {
		plain, err := unpack.Reader(r)
		if err != nil {
			yield(jsonLine{}, fmt.Errorf("%s: %w", name, err))
			return
		}
		defer plain.Close()
		in := lines.NewScanner(plain, maxLineBytes)
		number, empty := 1, true
		// After a failed read, the scanner still hands out the broken line before it reports the cause.
		for ; in.Scan() && in.Err() == nil; number++ {
			if data := bytes.TrimSpace(in.Bytes()); len(data) > 0 {
				empty = false
				if !yield(jsonLine{data, fmt.Sprintf("%s, line %d", name, number)}, nil) {
					return
				}
			}
		}
		switch err := in.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(jsonLine{}, fmt.Errorf("%s, line %d: longer than the limit of %d MB", name, number, maxLineBytes>>20))
		case err != nil:
			yield(jsonLine{}, fmt.Errorf("%s, line %d: %w", name, number, err))
		case empty:
			yield(jsonLine{}, fmt.Errorf("%s is empty", name))
		}
	}
}

// decode fills v and calls check. Its errors name the line, and speak of JSON rather than of Go.
func (l jsonLine) decode(v any, check func() error) error {
	var mismatch *json.UnmarshalTypeError
	err := json.Unmarshal(l.data, v)
	switch {
	case !utf8.Valid(l.data):
		err = errors.New("not UTF-8, as JSON must be: save the file as UTF-8")
	case errors.As(err, &mismatch) && mismatch.Field != "":
		err = fmt.Errorf("%q has a JSON %s in place of %s", mismatch.Field, mismatch.Value, jsonKind(mismatch.Type))
	case err != nil && l.data[0] != '{':
		err = errors.New("expected one JSON object a line")
	case err != nil:
		err = fmt.Errorf("expected one JSON object a line: %w", err)
	default:
		err = check()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", l.source, err)
	}
	return nil
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Int:
		return "a whole number"
	case reflect.Slice:
		return "a list"
	case reflect.Bool:
		return "true or false"
	default:
		return "an object"
	}
}
