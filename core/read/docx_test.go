package read_test

import (
	"archive/zip"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
)

// zipOf takes names and contents in pairs.
func zipOf(files ...string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		header := &zip.FileHeader{Name: files[i]}
		if len(files[i+1]) > 1<<20 {
			header.Method = zip.Deflate
		}
		w, _ := archive.CreateHeader(header)
		_, _ = io.WriteString(w, files[i+1])
	}
	_ = archive.Close()
	return out.String()
}

const wordStyles = `<styles><style styleId="berschrift1"><name val="heading 1"/></style>
	<style styleId="Mine"><name val="Mine"/><basedOn val="berschrift1"/></style>
	<style styleId="Loop"><basedOn val="Loop"/></style>
	<style styleId="Dots"><name val="Dots"/><pPr><numPr><numId val="3"/></numPr></pPr></style></styles>`

func docxOf(styles, body string) string {
	return zipOf("word/styles.xml", styles, "word/document.xml", "<document><body>"+body+"</body></document>")
}

var wordBodies = map[string]string{
	`<p><pPr><pStyle val="Mine"/><numPr><numId val="1"/></numPr></pPr><r><t>Titel</t></r></p>`:                     "h:Titel",
	`<p><pPr><pStyle val="Dots"/></pPr><r><t>Oak</t></r></p><p><pStyle val="Loop"/><r><t>x</t></r></p>`:            "i:Oak / p:x",
	`<p><r><t>Wa</t></r><r><rPr><b/></rPr><t>ter</t><tab/><t>by</t><noBreakHyphen/><t>law.</t></r></p>`:            "p:Water by-law.",
	`<p><del><r><delText>Old</delText><br/></r></del><ins><r><t>New.</t></r></ins></p>`:                            "p:New.",
	`<p><r><instrText>PAGE</instrText></r><r><rPr><vanish/></rPr><t>Hid</t></r><r><t>Seen.</t></r></p>`:            "p:Seen.",
	`<p><r><t>Around </t><drawing><txbxContent><p><r><t>Box</t></r></p></txbxContent></drawing><t>it.</t></r></p>`: "p:Around it.",
	`<p><r><rPr><b/></rPr><t>By hand</t></r></p><p><r><rPr><b val="0"/></rPr><t>Plain</t></r></p>`:                 "h:By hand / p:Plain",
	`<tbl><tr><tc><p><r><t>a</t></r></p></tc><tc><p><r><t>b</t></r></p></tc></tr></tbl>`:                           "a:a | b",
}

func TestDOCX(t *testing.T) {
	for body, want := range wordBodies {
		if got := outline(open(t, "a.docx", docxOf(wordStyles, body))); got != want {
			t.Errorf("%s\n got %q\nwant %q", body, got, want)
		}
	}
	renamed := zipOf("_rels/.rels", `<r><Relationship Type="x/officeDocument" Target="/word/document2.xml"/></r>`,
		"word/document2.xml", "<document><body><p><r><t>Found.</t></r></p></body></document>")
	if got := outline(open(t, "a.docx", renamed)); got != "p:Found." {
		t.Errorf("got %q", got)
	}
}

func TestBadDOCX(t *testing.T) {
	refused(t, "a.docx", docxOf("", "<p><r>"), "damaged")
	refused(t, "a.docx", docxOf("", "<p/>"), "empty")
	refused(t, "a.docx", docxOf("", strings.Repeat("<tbl>", 600)), "512 levels")
	refused(t, "a.docx", zipOf("word/document.xml", `<!DOCTYPE d [<!ENTITY e "boom">]><document><body><p><t>&e;</t></p></body></document>`), "damaged")
}

func TestZipBomb(t *testing.T) {
	const start, end = "<document><body><p><t>Fits.</t></p></body><!--", "--></document>"
	part := start + strings.Repeat(" ", read.MaxFileBytes-len(start+end)) + end
	open(t, "a.docx", zipOf("word/document.xml", part))
	refused(t, "a.docx", zipOf("word/document.xml", part+" "), "unpacks to more than the limit of 64 MB")

	var lying strings.Builder
	archive := zip.NewWriter(&lying)
	w, _ := archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", CompressedSize64: 1 << 16, UncompressedSize64: 100})
	_, _ = io.WriteString(w, part[:1<<16])
	_ = archive.Close()
	refused(t, "a.docx", lying.String(), "damaged")
}

// wellFormed checks what core requires of a document.
func wellFormed(t *testing.T, name, content string) {
	doc, err := read.File(t.Context(), name, []byte(content), read.Options{})
	if err != nil {
		return
	}
	end := 0
	for _, b := range doc.Blocks {
		if b.Start < end || b.End <= b.Start || b.End > len(doc.Text) || !utf8.ValidString(doc.Text[b.Start:b.End]) || b.Kind == "" || b.Kind == core.KindSentence {
			t.Fatalf("%+v in %q", b, doc.Text)
		}
		end = b.End
	}
}

// FuzzDOCX varies the XML too, since a changed archive seldom gets past its checksums.
func FuzzDOCX(f *testing.F) {
	for body := range wordBodies {
		f.Add(wordStyles, body)
	}
	f.Add("", docxOf("", "<p><t>Text.</t></p>"))
	f.Fuzz(func(t *testing.T, styles, body string) {
		wellFormed(t, "a.docx", docxOf(styles, body))
		wellFormed(t, "a.docx", body)
	})
}

func FuzzMarkup(f *testing.F) {
	f.Add("---\ntitle: T\n---\n# H\n\n- a\n\n| a |\n|---|\n| b |\n\n**B**  \n1) x[^n]\n\n[^n]: y")
	f.Add("<title>T</title><h2>References</h2><p>[1] 2001<br>X<sup><a>1</a></sup><table><tr><td><b>• c</table><pre>d</pre>")
	f.Fuzz(func(t *testing.T, source string) {
		if !strings.Contains(source, "%PDF") {
			wellFormed(t, "a.md", source)
			wellFormed(t, "a.html", source)
		}
	})
}
