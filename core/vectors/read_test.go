package vectors

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return out.String()
}

func floats(x ...float32) string { return string(must(binary.Append(nil, binary.LittleEndian, x))) }

func TestEveryLayoutGivesTheSameTable(t *testing.T) {
	const glove = "reed 0.1 0.2\nrush 0.3 0.4\n"
	want := &Table{Words: []string{"reed", "rush"}, Dims: 2, Vectors: []float32{0.1, 0.2, 0.3, 0.4}}
	reed, rush := "reed "+floats(0.1, 0.2), "rush "+floats(0.3, 0.4)
	var text, raw strings.Builder
	must(0, want.WriteText(&text))
	must(0, want.WriteBinary(&raw))
	for name, c := range map[string]struct {
		file    string
		skipped int
	}{
		"no header":          {glove, 0},
		"header":             {"2 2\n" + glove, 0},
		"gzip":               {gzipped(glove), 0},
		"windows":            {"\ufeff2 2\r\n\r\nReed\t0.1\t2e-1 \r\nRUSH  .3 .4", 0},
		"UTF-16":             {must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(glove)), 0},
		"tokens with spaces": {"4 2\nsea level 0.1 0.2\n\u00a0 0.3 0.4\nreed 0.1 0.2 \nrush 0.3 0.4\n", 2},
		"spaces, no header":  {"sea level 0.1 0.2\n" + glove + "route 66 1 2\n", 2},
		"second spelling":    {glove + "Reed 9 9\n", 1},
		"binary":             {"2 2\n" + reed + rush, 0},
		"binary with ends":   {"2 2\n" + reed + "\n" + rush + "\n", 0},
		"cut character":      {"3 2\n" + reed + "ab\xd1 " + floats(1, 2) + rush, 1},
		"cut in text":        {"3 2\nab\xd1 1 2\n" + glove, 1},
		"our text":           {text.String(), 0},
		"our binary":         {raw.String(), 0},
	} {
		got, skipped, err := Read(strings.NewReader(c.file), 0)
		if err != nil || skipped != c.skipped || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %d skipped, error %v", name, got, skipped, err)
		}
	}
}

func TestBinaryThatLooksLikeText(t *testing.T) {
	got := table(t, "1 2\nreed 333?fff?") // 0.7 and 0.9
	near(t, "reed", got.Vectors, 0.7, 0.9)
}

func TestReadStopsAtTheLimit(t *testing.T) {
	got, _, err := Read(strings.NewReader("9 1\na 1\nb 2\nbroken"), 2)
	if err != nil || len(got.Words) != 2 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestBadVectorFiles(t *testing.T) {
	long := gzipped(strings.Repeat(plants, 50))
	for file, phrase := range map[string]string{
		"":                                  "no word vectors",
		"<!doctype html>":                   "expected a word2vec",
		"3 2\na 1 2\n":                      "1 of the 3 words",
		"2 2\na " + floats(1, 2) + "b \x00": "1 of the 2 words",
		long[:len(long)-20]:                 "cut short",
		"a 1 2\nb 1\n":                      "line 2 should have a word and 2 numbers",
		"a 1 2\nb 1 2\nc 0.1 0.2 0.3\n":     "line 3 should have",
		"a 1 2\nb 0,1 2\n":                  `line 2: "0,1" is not a number`,
		"a 1 NaN\n":                         "not a number",
		"a 1 2\rb 1 2\r":                    "carriage return",
		"1 999999999999\n":                  "limit is 2048",
		strings.Repeat("x", 2<<20):          "over 1 MB",
	} {
		_, _, err := Read(strings.NewReader(file), 0)
		wantError(t, err, phrase)
	}
}

func TestCountsOrderTheTable(t *testing.T) {
	for _, file := range []string{
		"moss 30\nfern 5\nMoss 10\nkelp 20\noak 2\n",
		"\ufeffWord counts\r\n\r\nword,count\r\n\"moss\",40\r\n,\r\nfern,5\r\nkelp,20\r\noak,2",
	} {
		words := table(t, plants)
		missing := must(words.ReadCounts(strings.NewReader(file)))
		if got := strings.Join(words.Words, " "); got != "moss kelp fern café" || missing != 1 {
			t.Errorf("got %s, %d missing", got, missing)
		}
		near(t, "counts", words.Counts, 40, 20, 5, 2)
		near(t, "first row", words.Row(0), 0.3, 0.4, 0.8)
	}
	for file, phrase := range map[string]string{"fern 1\nmoss 1,200\n": "line 2", "fern 1\nmoss -1": "line 2", "oak 3": "none of the words"} {
		_, err := table(t, plants).ReadCounts(strings.NewReader(file))
		wantError(t, err, phrase)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(plants, "fern 2\nmoss,3")
	f.Add("2 2\nreed "+floats(1, 2)+"\nrush "+floats(3, 4), "word\tcount\nrush\t1")
	f.Fuzz(func(t *testing.T, file, counts string) {
		words, _, err := Read(strings.NewReader(file), 100)
		if err != nil {
			return
		}
		_, _ = words.ReadCounts(strings.NewReader(counts)) // the table must stay sound either way
		if err := words.check(); err != nil {
			t.Fatal(err)
		}
	})
}
