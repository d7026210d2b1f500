package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pith/pith/core"
)

const (
	roofText  = "The roof leaks. The gutter is blocked. A blocked gutter makes the roof leak.\n"
	ferryText = "Ferries\n\nThe ferry sails at six. Fares stay the same.\n"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func parseSummary(t *testing.T, out string) (s summary) {
	t.Helper()
	if err := json.Unmarshal([]byte(out), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSummarizeOptions(t *testing.T) {
	for flags, want := range map[string]string{
		"--sentences 1":               "The roof leaks.\n",
		"--words 7 -":                 "The roof leaks.\nThe gutter is blocked.\n",
		"--ratio 0.2":                 "The roof leaks.\n",
		"--sentences 1 --exclude 0":   "The gutter is blocked.\n",
		"--sentences 1 --pin 0:39":    "A blocked gutter makes the roof leak.\n",
		"-n 1 --format MARKDOWN":      "- The roof leaks. *(standard input)*\n",
		"-n 1 --exclude 0,16":         "A blocked gutter makes the roof leak.\n",
		"-n 1 --model general --each": "==> standard input <==\nThe roof leaks.\n",
	} {
		if got := runPith(t, roofText, strings.Fields("summarize --method lead "+flags)...).ok(t); got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestSummarizeBadUsage(t *testing.T) {
	for flags, phrase := range map[string]string{
		"--words 0":                     "above 0",
		"--words many":                  "many",
		"--words 5 --sentences 1":       "only one of",
		"--ratio 20%":                   "such as 0.2",
		"--words ten":                   "not a whole number",
		"--ratio 20":                    "0.2",
		"--method best":                 "lead",
		"--method lead --ranker absent": "does not take it",
		"--format xml":                  "markdown",
		"--encoding klingon":            "windows-1252",
		"--pin first":                   "offset",
		"--pin 5:0":                     "pin",
		"--each --pin 0":                "--each",
		"--cases x --words 5":           "its own",
		"--cases x y":                   "one file",
		"- -":                           "once",
	} {
		runPith(t, roofText, strings.Fields("summarize "+flags)...).fails(t, exitUsage, phrase)
	}
	runPith(t, "", "sumarize").fails(t, exitUsage, "summarize")
}

func TestSummarizeBadInput(t *testing.T) {
	for text, phrase := range map[string]string{
		"":                          "empty",
		" \r\n":                     "empty",
		"?!":                        "no words",
		"\x89PNG\r\n\x1a\n\x00\x00": "binary",
		"One.\nCaf\xe9.":            "--encoding",
	} {
		runPith(t, text, "summarize").fails(t, exitInput, phrase)
	}
	runPith(t, "", "summarize", "absent.txt").fails(t, exitInput, "absent.txt")
	runPith(t, "", "summarize", t.TempDir()).fails(t, exitInput, "there is no text")
	runPith(t, roofText, "summarize", "--model", tempFile(t, "cut.pith", "PITH")).fails(t, exitInput, "cut.pith")
	if got := runPith(t, "The caf\xe9 is shut.", "summarize", "--encoding", "latin1").ok(t); got != "The café is shut.\n" {
		t.Errorf("got %q", got)
	}
}

func TestOffsetsPointIntoTheFile(t *testing.T) {
	file := "\uFEFFCafé 🌧 shut early.\r\nThe ferry left late.\r\n"
	s := parseSummary(t, runPith(t, "", "summarize", tempFile(t, "a.txt", file), "--format", "json").ok(t))
	if len(s.Sentences) != 2 || s.Documents[0].Text != file || s.Notices == nil {
		t.Fatalf("got %+v of %+v", s.Result, s.Documents)
	}
	for _, sentence := range s.Sentences {
		if file[sentence.Start:sentence.End] != sentence.Text {
			t.Errorf("%+v does not slice back", sentence)
		}
	}
}

func TestSentencesNameTheirSources(t *testing.T) {
	const paper = "../../core/read/testdata/latex-columns.pdf"
	out := runPith(t, "", "summarize", paper, "--ratio", "1", "--format", "markdown").ok(t)
	if want := "- Permissions took longer than carpentry. *(" + paper + ", 5 Advice for other groups, page 2)*\n"; !strings.Contains(out, want) {
		t.Errorf("%q is not in %s", want, out)
	}
}

func TestFolder(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"a.TXT": roofText, "deep/b.md": "# " + ferryText, "cut.docx": "PK\x03\x04", "photo.png": "\x89PNG",
		".git/c.txt": "Hidden.", "~$lock.docx": "x", "page.html": "<p>Saved whole.", "page_files/ad.html": "<p>Buy now.",
	})
	together := runPith(t, "", "summarize", folder, "--format", "json")
	together.fails(t, 0, "cut.docx: the DOCX file is damaged", "PDF: 1")
	var names []string
	for _, d := range parseSummary(t, together.stdout).Documents {
		names = append(names, filepath.Base(d.Name))
	}
	if got := strings.Join(names, " "); got != "a.TXT b.md page.html" {
		t.Errorf("read %s", got)
	}
	each := strings.Split(runPith(t, "", "summarize", folder, "--each", "--method", "lead", "-n", "1", "--format", "json").ok(t), "\n")
	if s := parseSummary(t, each[1]); len(each) != 4 || s.Summary != "The ferry sails at six." || s.Sentences[0].Heading != "Ferries" {
		t.Errorf("got %q", each)
	}
}

func TestOneBadFileDoesNotStopTheRest(t *testing.T) {
	o := runPith(t, "", "summarize", tempFile(t, "a.pdf", "Not one."), tempFile(t, "b.txt", roofText))
	o.fails(t, exitInput, "a.pdf", "not a PDF")
	if !strings.Contains(o.stdout, "roof") {
		t.Errorf("got %q", o.stdout)
	}
}

func TestDocumentLimit(t *testing.T) {
	args := []string{"summarize", "--method", "lead"}
	path := tempFile(t, "a.txt", roofText)
	for range core.MaxDocuments {
		args = append(args, path)
	}
	runPith(t, "", args...).ok(t)
	runPith(t, "", append(args, path)...).fails(t, exitInput, "limit is 1000")
}

func TestTextLimit(t *testing.T) {
	half := tempFile(t, "a.txt", roofText+strings.Repeat(" ", core.MaxTextBytes/2-len(roofText)))
	runPith(t, "", "summarize", half, half).ok(t)
	runPith(t, "x", "summarize", half, half, "-").fails(t, exitInput, "16 MB")
}

func TestCasesComeOutInOrder(t *testing.T) {
	var in, want strings.Builder
	for i := range 50 {
		text := fmt.Sprintf("Gate %d opens.", i)
		fmt.Fprintf(&in, `{"id":"c%d","words":3,"documents":[{"text":"%s%s"}]}`+"\n", i, text, strings.Repeat(" The tide comes in.", i*37%200))
		fmt.Fprintf(&want, `{"id":"c%d","summary":"%s"}`+"\n", i, text)
	}
	if got := runPith(t, in.String(), "summarize", "--cases", "-", "--method", "lead").ok(t); got != want.String() {
		t.Errorf("got %s", got)
	}
	bad := runPith(t, in.String()+"{", "summarize", "--cases", "-", "--method", "lead")
	if bad.fails(t, exitInput, "line 51"); bad.stdout != want.String() {
		t.Errorf("the cases before the bad line were lost: %s", bad.stdout)
	}
	wordless := runPith(t, `{"id":"x","words":3,"documents":[{"text":"?"}]}`+"\n"+in.String(), "summarize", "--cases", "-", "--method", "lead")
	if wordless.fails(t, exitInput, "line 1:"); wordless.stdout != want.String() {
		t.Errorf("the cases after the bad one were lost: %s", wordless.stdout)
	}
}

func TestCasesBringTheirQuery(t *testing.T) {
	line := `{"id":"a","words":5,"query":"ferry fares","documents":[{"text":"The roof leaks badly. The roof is old. Ferry fares are rising."}]}`
	if got := runPith(t, "", "summarize", "--cases", tempFile(t, "c.jsonl", line)).ok(t); !strings.Contains(got, "Ferry fares are rising.") {
		t.Errorf("got %s", got)
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) {
	return 0, &os.PathError{Op: "write", Path: "stdout", Err: syscall.EPIPE}
}

func TestAClosedPipeIsQuiet(t *testing.T) {
	cases := strings.Repeat(`{"id":"a","words":9,"documents":[{"text":"The roof leaks."}]}`+"\n", 100)
	for args, stdin := range map[string]string{"summarize": roofText, "summarize --each": roofText, "split": roofText, "summarize --cases -": cases} {
		var stderr strings.Builder
		if code := run(t.Context(), strings.Fields(args), strings.NewReader(stdin), closedPipe{}, &stderr); code != 0 || stderr.Len() > 0 {
			t.Errorf("%s: exit %d: %s", args, code, &stderr)
		}
	}
}

func TestSplit(t *testing.T) {
	if got := runPith(t, ferryText, "split", "-").ok(t); got != "Ferries\nThe ferry sails at six.\nFares stay the same.\n" {
		t.Errorf("got %q", got)
	}
	const want = `[{"text":"Ferries","start":0,"end":7,"kind":"heading"},{"text":"The ferry sails at six.","start":9,"end":32,"kind":"sentence"},`
	if got := runPith(t, "", "split", tempFile(t, "a.txt", ferryText), "--format", "json").ok(t); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestMethodsListsTheDefaultFirst(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(runPith(t, "", "methods").ok(t)), "\n")
	if len(lines) != len(core.Methods()) || strings.Fields(lines[0])[0] != core.Methods()[0].Name {
		t.Errorf("got %q", lines)
	}
}

func TestCompletionOffersMethods(t *testing.T) {
	if got := runPith(t, "", "__complete", "summarize", "--method", "").ok(t); !strings.Contains(got, "mmr\n") {
		t.Errorf("got %q", got)
	}
	if got := runPith(t, "", "completion", "bash").ok(t); !strings.Contains(got, "__start_pith") {
		t.Errorf("got %.100q", got)
	}
}
