package read_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
	"github.com/pith/pith/models"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func options() read.Options {
	cache, _ := os.UserCacheDir()
	return read.Options{CacheDir: filepath.Join(cache, "pith", "pdf")}
}

func open(t *testing.T, name, content string) core.Document {
	t.Helper()
	doc, err := read.File(t.Context(), name, []byte(content), options())
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return doc
}

func refused(t *testing.T, name, content, phrase string) {
	t.Helper()
	if _, err := read.File(t.Context(), name, []byte(content), options()); err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("%s: got %v, want an error with %q", name, err, phrase)
	}
}

// outline shows blocks as "h:Title / p:Text".
func outline(doc core.Document) string {
	var parts []string
	for _, b := range doc.Blocks {
		parts = append(parts, string(b.Kind[:1])+":"+doc.Text[b.Start:b.End])
	}
	return strings.Join(parts, " / ")
}

// bodySentences returns all that could enter a summary.
func bodySentences(t *testing.T, doc core.Document) (sentences []string) {
	t.Helper()
	prepared, err := core.Prepare(t.Context(), []core.Document{doc}, models.General())
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range prepared.Units() {
		if u.Kind == core.KindSentence || u.Kind == core.KindItem {
			sentences = append(sentences, strings.ReplaceAll(u.Text, "\u00A0", " ")) // pandoc binds "Dr." to the name
		}
	}
	return sentences
}

func sameSentences(t *testing.T, name string, doc core.Document) {
	t.Helper()
	got, want := bodySentences(t, doc), strings.Split(strings.TrimSpace(fixture(t, "sentences.txt")), "\n")
	for i := range max(len(got), len(want)) {
		if i >= min(len(got), len(want)) || got[i] != want[i] {
			t.Errorf("%s, from sentence %d:\n got %q\nwant %q", name, i, got[i:min(i+2, len(got))], want[i:min(i+2, len(want))])
			return
		}
	}
}

// testdata/make.sh saved these.
func TestEveryFormatGivesTheSameSentences(t *testing.T) {
	for _, name := range []string{
		"article.md", "pandoc.txt", "pandoc.html", "writer.html", "pandoc.docx", "writer.docx",
		"writer.pdf", "chromium.pdf", "writer-columns.pdf", "latex-columns.pdf",
	} {
		sameSentences(t, name, open(t, name, fixture(t, name)))
	}
}

func TestVariantsGiveTheSameSentences(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n"))
			return s
		}
	}
	for variant, save := range map[string]func(string) string{
		"crlf":     strings.NewReplacer("\n", "\r\n").Replace,
		"cr":       strings.NewReplacer("\n", "\r").Replace,
		"trailing": strings.NewReplacer("\n", " \n").Replace,
		"bom":      func(s string) string { return "\uFEFF" + s },
		"blank":    func(s string) string { return "\n\n" + s + "\n\n" },
		"utf16le":  utf16(unicode.LittleEndian),
		"utf16be":  utf16(unicode.BigEndian),
	} {
		for _, name := range []string{"article.md", "pandoc.txt", "pandoc.html"} {
			sameSentences(t, name+" "+variant, open(t, strings.ToUpper(name), save(fixture(t, name))))
		}
	}
}

func TestFormatsAreKnownWithoutAnExtension(t *testing.T) {
	for _, name := range []string{"pandoc.html", "pandoc.docx", "writer.pdf"} {
		sameSentences(t, name, open(t, "1706.03762", fixture(t, name)))
	}
}

func TestPlainTextIsUntouched(t *testing.T) {
	for _, text := range []string{"\uFEFFOne.\r\n\r\n  Two.\r", "Step one is done.\x0c\x1fStep two\x00 is next.", "<p>Shown as it is.</p>"} {
		if doc := open(t, "a.txt", text); doc.Text != text || doc.Blocks != nil || doc.Name != "a.txt" {
			t.Errorf("got %+v", doc)
		}
	}
}

func TestEncodings(t *testing.T) {
	for data, phrase := range map[string]string{
		strings.Repeat("Fine.\n", 500) + "Caf\xe9.": "line 501",
		"\uFEFFCaf\xe9.":               "line 1",
		"O\x00n\x00e\x00.\x00":         "byte-order mark",
		"\xff\xd8\xff\xe0\x00\x10JFIF": "binary",
	} {
		if _, err := read.Decode([]byte(data), ""); !errors.Is(err, read.ErrEncoding) || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%.20q: got %v", data, err)
		}
	}
	for name, data := range map[string]string{"windows-1252": "\x93Caf\xe9\x94", "UTF-16LE": "\x1c\x20C\x00a\x00f\x00\xe9\x00\x1d\x20"} {
		if text, err := read.Decode([]byte(data), name); text != "“Café”" {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
}

func TestWrongExtensions(t *testing.T) {
	refused(t, "a.txt", fixture(t, "writer.pdf"), "extension is .txt, but this is a PDF")
	refused(t, "a.pdf", fixture(t, "writer.docx"), "but this is a DOCX")
	refused(t, "a.pdf", fixture(t, "pandoc.html"), "but this is a web page")
	refused(t, "a.docx", "Just text.", "not a DOCX")
	refused(t, "a.docx", "\xD0\xCF\x11\xE0\xA1\xB1", "password")
	refused(t, "a.doc", `{\rtf1 Text.}`, "RTF")
	refused(t, "a.odt", zipOf("content.xml", "<a/>"), "not a DOCX")
}

func TestCutFiles(t *testing.T) {
	for _, name := range []string{"writer.pdf", "latex-columns.pdf", "writer.docx"} {
		whole := fixture(t, name)
		for _, keep := range []int{10, len(whole) / 2, len(whole) - 30} {
			refused(t, name, whole[:keep], "cut short")
		}
	}
	refused(t, "a.pdf", "%PDF-1.7\nnonsense\n%%EOF", "damaged")
}

func TestSizeLimits(t *testing.T) {
	text := strings.Repeat("a", core.MaxTextBytes)
	open(t, "a.txt", text)
	for _, name := range []string{"a.txt", "a.md", "a.html"} {
		refused(t, name, text+"a", "16 MB")
	}
	page := "<p>Short.<!--" + strings.Repeat("a", read.MaxFileBytes-13)
	open(t, "a.html", page)
	refused(t, "a.html", page+"a", "64 MB")
}

func TestPDFsThatCannotBeRead(t *testing.T) {
	refused(t, "a.pdf", fixture(t, "locked.pdf"), "password")
	refused(t, "a.pdf", fixture(t, "scanned.pdf"), "scanned")
	if got := outline(open(t, "a.pdf", fixture(t, "restricted.pdf"))); got != "p:The key is under the third flowerpot." {
		t.Errorf("a file that needs no password to open gave %q", got)
	}
}

func TestPDFBomb(t *testing.T) {
	padded := func(megabytes int) string {
		var stream strings.Builder
		w, _ := zlib.NewWriterLevel(&stream, zlib.BestSpeed)
		_, _ = w.Write([]byte("BT /F 12 Tf 50 400 Td (It fits.) Tj ET"))
		blank := bytes.Repeat([]byte(" "), 1<<20)
		for range megabytes {
			_, _ = w.Write(blank)
		}
		_ = w.Close()
		return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"+
			"3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>> endobj\n"+
			"4 0 obj <</Length %d/Filter/FlateDecode>> stream\n%s\nendstream endobj\ntrailer <</Root 1 0 R>>\n%%%%EOF", stream.Len(), &stream)
	}
	refused(t, "a.pdf", padded(513), "512 MB")
	if got := outline(open(t, "a.pdf", padded(16))); got != "p:It fits." {
		t.Errorf("got %q", got)
	}
}

func TestPDFPagesAndProgress(t *testing.T) {
	var steps []float64
	o := options()
	o.Progress = func(done float64) { steps = append(steps, done) }
	doc, err := read.File(t.Context(), "a.pdf", []byte(fixture(t, "writer.pdf")), o)
	if err != nil || !slices.Equal(steps, []float64{1.0 / 3, 2.0 / 3, 1}) {
		t.Fatal(steps, err)
	}
	i := slices.IndexFunc(doc.Blocks, func(b core.Block) bool { return b.Continues })
	if a, b := doc.Blocks[i-1], doc.Blocks[i]; a.Page != 1 || b.Page != 2 || !strings.HasSuffix(doc.Text[:b.End], "fittings\ndonated the entire set.") {
		t.Errorf("%+v goes on as %+v", a, b)
	}
	if strings.Contains(doc.Text, "annual report") {
		t.Error("the running head is in the text")
	}

	ctx, cancel := context.WithCancel(t.Context())
	o.Progress = func(float64) { cancel() }
	if _, err := read.File(ctx, "a.pdf", []byte(fixture(t, "writer.pdf")), o); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMarkdownLosesItsColourCodes(t *testing.T) {
	doc, err := read.File(t.Context(), "log.md", []byte("\x1b[32m## Pumps\x1b[0m\n\nBoth \x1b[1mrun\x1b[0m."), read.Options{})
	if err != nil || doc.Text != "Pumps\n\nBoth run." {
		t.Errorf("got %q, %v", doc.Text, err)
	}
}
