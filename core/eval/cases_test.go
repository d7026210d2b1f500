package eval

import (
	"bytes"
	"compress/gzip"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/pith/pith/core"
)

const caseLine = `{"id":"a","query":"q","words":9,"documents":[{"title":"T","text":"Café."}],"references":["r"]}` + "\n"

func readCases(data string) (cases []Case, err error) {
	for c, err := range Cases(strings.NewReader(data), "f") {
		if err != nil {
			return cases, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

func zstdOf(text string) string { return string(zstd.EncodeTo(nil, []byte(text))) }

func TestCasesInEveryForm(t *testing.T) {
	var gz bytes.Buffer
	w := gzip.NewWriter(&gz)
	if _, err := w.Write([]byte(caseLine)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(caseLine)
	want := []Case{{
		ID: "a", Query: "q", Words: 9, Documents: []core.Document{{Title: "T", Text: "Café."}},
		References: []string{"r"}, Source: "f, line 1",
	}}
	for name, data := range map[string]string{
		"plain": caseLine, "zstd": zstdOf(caseLine), "gzip": gz.String(), "utf-16": utf16,
		"windows": "\ufeff" + strings.TrimSpace(caseLine) + "\r\n\r\n", "old Mac": strings.TrimSpace(caseLine) + "\r\r",
		"no line end": strings.TrimSpace(caseLine),
	} {
		if got, err := readCases(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestMalformedCaseNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		`{"id":"b",`:                             "one JSON object a line",
		`[1]`:                                    "one JSON object a line",
		`null`:                                   `no "id"`,
		`{"id":7}`:                               `"id" has a JSON number in place of a string`,
		`{"id":"b","words":"9"}`:                 "in place of a whole number",
		`{"id":"b","words":-1}`:                  `"words"`,
		`{"id":"b","words":9}`:                   `no "documents"`,
		`{"id":"b","words":9,"documents":["x"]}`: "in place of an object",
		`{"id":"b","words":9,"documents":[{}]}`:  `"text"`,
		"{\"id\":\"caf\xe9\"}":                   "not UTF-8",
	} {
		cases, err := readCases(caseLine + "\n" + line + "\n" + caseLine)
		if len(cases) != 1 || err == nil || !strings.HasPrefix(err.Error(), "f, line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %d cases and %v, want %q", line, len(cases), err, want)
		}
	}
}

func TestEmptyAndTruncatedFiles(t *testing.T) {
	packed := zstdOf(strings.Repeat(caseLine, 9))
	for data, want := range map[string]string{"": "f is empty", "\n \n": "f is empty", packed[:len(packed)-9]: "unexpected EOF"} {
		if _, err := readCases(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func TestLinesAcrossReads(t *testing.T) {
	line := strings.TrimSpace(caseLine)
	var sources []string
	for c, err := range Cases(iotest.OneByteReader(strings.NewReader(line+"\r\n"+line+"\r"+line+"\n\n"+line+"\r")), "f") {
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, c.Source)
	}
	if want := []string{"f, line 1", "f, line 2", "f, line 3", "f, line 5"}; !reflect.DeepEqual(sources, want) {
		t.Errorf("got %q", sources)
	}
}

func TestSummaries(t *testing.T) {
	const first = `{"id":"a","summary":""}` + "\n"
	got, err := Summaries(strings.NewReader(first+`{"id":"b","summary":"B."}`), "f")
	if want := map[string]string{"a": "", "b": "B."}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, second := range []string{first, `{"id":"b"}`} {
		if _, err := Summaries(strings.NewReader(first+second), "f"); err == nil || !strings.Contains(err.Error(), "f, line 2") {
			t.Errorf("%s: got %v", second, err)
		}
	}
}

func FuzzCases(f *testing.F) {
	f.Add(caseLine)
	f.Add(zstdOf(caseLine))
	f.Add("\xff\xfe{\x00}\x00")
	f.Fuzz(func(t *testing.T, data string) {
		cases, err := readCases(data)
		if err == nil && len(cases) == 0 || err != nil && !strings.HasPrefix(err.Error(), "f") {
			t.Fatalf("got %d cases and %v", len(cases), err)
		}
		for _, c := range cases {
			scores, _ := ROUGE(c.Documents[0].Text, c.References, ROUGEOptions{Stem: true, SummaryWords: c.Words})
			for name, s := range scores {
				if !(s.F1 >= 0 && max(s.Recall, s.Precision) <= 1) {
					t.Fatalf("ROUGE-%s is %v", name, s)
				}
			}
		}
	})
}
