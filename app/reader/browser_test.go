//go:build !js

package main

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core/read"
	"github.com/pith/pith/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// readIn has the page's reader worker read a file, as wire.ReadFile does.
func readIn(t *testing.T, page *browsertest.Page, args wire.ReadArgs, data []byte) (wire.Document, string) {
	t.Helper()
	var reply struct {
		Data  string
		Error string
	}
	page.Run(&reply, `(args, base64) => pithHost.call({
		worker: "reader", op: "read", json: JSON.stringify(args), signal: new AbortController().signal, onProgress() {},
		file: () => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
	}).then(({ data }) => ({ data: new TextDecoder().decode(data) }), (error) => ({ error: error.message }))`, args, base64.StdEncoding.EncodeToString(data))
	if reply.Error != "" {
		return wire.Document{}, reply.Error
	}
	docs, err := wire.DecodeDocuments([]byte(reply.Data))
	if err != nil {
		t.Fatal(err)
	}
	return docs[0], ""
}

func openApp(t *testing.T, url string) *browsertest.Page {
	page := browsertest.Open(t, url)
	page.Until(`() => !!globalThis.pithHost`)
	return page
}

func fixture(t *testing.T, name string) (wire.ReadArgs, []byte) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../../core/read/testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return wire.ReadArgs{File: wire.Bytes(name, data)}, data
}

func TestTheBrowserReadsAsTheCommandLineDoes(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Handler(t))
	page := openApp(t, server.URL+"/")
	cache, _ := os.UserCacheDir()
	for _, name := range []string{
		"pandoc.txt", "article.md", "pandoc.html", "writer.docx", "locked.pdf", "scanned.pdf", "restricted.pdf",
		"writer.pdf", "chromium.pdf", "writer-columns.pdf", "latex-columns.pdf",
	} {
		args, data := fixture(t, name)
		want, err := read.File(t.Context(), name, data, read.Options{CacheDir: filepath.Join(cache, "pith", "pdf")})
		got, message := readIn(t, page, args, data)
		if err != nil && message != err.Error() || got.Text != want.Text || len(got.Blocks) != len(want.Blocks) {
			t.Errorf("%s\n got %q, %s\nwant %q, %v", name, got.Text, message, want.Text, err)
			continue
		}
		for i, b := range want.Blocks {
			if g := got.Blocks[i]; string(g.Kind) != string(b.Kind) || g.Start != b.Start || g.Page != b.Page || g.Continues != b.Continues {
				t.Errorf("%s: got %+v, want %+v: %q", name, g, b, want.Text[b.Start:b.End])
			}
		}
	}
	damaged := []byte("%PDF-1.7\nnonsense\n%%EOF")
	if _, message := readIn(t, page, wire.ReadArgs{File: wire.Bytes("a.pdf", damaged)}, damaged); !strings.Contains(message, "damaged") {
		t.Errorf("got %q", message)
	}
	if errors := page.Errors(); len(errors) > 0 {
		t.Error(errors)
	}
}

func TestTheSingleFileReadsAllButPDF(t *testing.T) {
	page := openApp(t, "file://"+filepath.Join(browsertest.Dist(t), "pith.html"))
	paste := []byte("<h2>Setup</h2><ul><li>Fit the filter</li></ul>")
	if doc, message := readIn(t, page, wire.ReadArgs{File: wire.Bytes("", paste), Paste: true}, paste); doc.Text != "Setup\n\n• Fit the filter" {
		t.Errorf("got %q, %s", doc.Text, message)
	}
	args, data := fixture(t, "writer.pdf")
	if _, message := readIn(t, page, args, data); !strings.Contains(message, "PDF") {
		t.Errorf("got %q", message)
	}
}
