package read

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestStream(t *testing.T) {
	compress := func(text string) string {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		if _, err := w.Write([]byte(text)); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	lines, unspaced := strings.Repeat("The café shut early.\n", 40_000), strings.Repeat("风扇", 200_000)
	for _, c := range []struct{ name, file, encoding, text, failure string }{
		{name: "lines.txt.GZ", file: compress(lines), text: lines},
		{name: "unspaced", file: unspaced, text: unspaced},
		{name: "notes.md.gz", file: compress("Some **bold** words."), text: "Some bold words."},
		{name: "utf16.txt", file: "\xff\xfeh\x00i\x00", text: "hi"},
		{name: "latin.txt", file: "caf\xe9", encoding: "windows-1252", text: "café"},
		{name: "late.txt", file: lines + "caf\xe9 ", failure: "line 40001 is not UTF-8"},
		{name: "cut.gz", file: compress(lines)[:500], failure: "cut short"},
		{name: "image", file: "\x00\x01\x02\xff", failure: "binary data"},
	} {
		var text strings.Builder
		err := Stream(t.Context(), c.name, strings.NewReader(c.file), Options{Encoding: c.encoding}, func(piece string) error {
			if len(piece) > 2*pieceBytes || !utf8.ValidString(piece) || c.text == lines && !strings.HasSuffix(piece, "\n") {
				t.Errorf("%s: a piece of %d bytes is cut badly", c.name, len(piece))
			}
			text.WriteString(piece)
			return nil
		})
		if c.failure != "" {
			if err == nil || !strings.Contains(err.Error(), c.failure) {
				t.Errorf("%s: got the error %v, want %q", c.name, err, c.failure)
			}
		} else if err != nil || strings.TrimSpace(text.String()) != strings.TrimSpace(c.text) {
			t.Errorf("%s: got %.40q, %v", c.name, text.String(), err)
		}
	}
}
