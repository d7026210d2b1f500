package read

import (
	"bytes"
	"errors"
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is wrapped by the error for text that is in another encoding than the one expected.
var ErrEncoding = errors.New("not UTF-8")

// Decode turns bytes into text. They are UTF-8, or UTF-16 with a byte-order mark, unless name is that of
// another encoding in the WHATWG Encoding Standard, such as "windows-1252" or "shift_jis".
// UTF-8 comes back unchanged, its byte-order mark too.
func Decode(data []byte, name string) (string, error) {
	decoder, err := newDecoder(name)
	if err != nil {
		return "", err
	}
	text, _, err := transform.Bytes(decoder, data)
	switch {
	case isBinary(text), err != nil && bytes.IndexByte(data, 0) >= 0:
		return "", errBinary
	case err != nil:
		return "", errOtherEncoding(bytes.Count(text, []byte("\n")) + 1)
	case bytes.HasPrefix(data, []byte("\uFEFF")):
		return string(data), nil
	}
	return string(text), nil
}

func newDecoder(name string) (transform.Transformer, error) {
	var decoder transform.Transformer = transform.Nop
	if name != "" {
		e, err := htmlindex.Get(name)
		if err != nil {
			return nil, fmt.Errorf("%q is not a known encoding, as windows-1252, utf-16le and shift_jis are", name)
		}
		decoder = e.NewDecoder()
	}
	return transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator), nil
}

var errBinary = fmt.Errorf("this is %w text: it is binary data, or UTF-16 without a byte-order mark", ErrEncoding)

func errOtherEncoding(line int) error {
	return fmt.Errorf("line %d is %w: the text has another encoding, so save it as UTF-8", line, ErrEncoding)
}

// isBinary allows for the stray control characters that text copied from a PDF or a terminal has.
func isBinary(text []byte) bool {
	sample, controls := text[:min(len(text), 8192)], 0
	for _, c := range sample {
		if c < '\t' || c > '\r' && c < '\x1B' {
			controls++
		}
	}
	return controls > 1 && controls*10 > len(sample)
}
