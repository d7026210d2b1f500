package web_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/internal/browsertest"
)

// summarizeInApp pastes a sentence that ends in a word of its own, and waits for that word in the summary.
func summarizeInApp(page *browsertest.Page, last string) {
	page.Fill("#text", "The pier was painted "+last+".")
	page.Until(`(last) => document.querySelector("[aria-label=Summary]").innerText.includes(last)`, last)
}

// offline waits for the state that the UI is told to meet a condition, and returns it.
func offline(t *testing.T, page *browsertest.Page, condition string) (state wire.Offline) {
	t.Helper()
	text := page.Until(`() => {
		if (!window.watching) pithHost.watchOffline((json) => (window.state = JSON.parse(json)));
		window.watching = true;
		return (` + condition + `) && JSON.stringify(state);
	}`)
	if err := json.Unmarshal([]byte(text), &state); err != nil {
		t.Fatal(err)
	}
	return state
}

// callWorker calls as the UI does, and returns the reply's JSON or the error's message.
func callWorker(page *browsertest.Page, worker wire.Worker, op string, args any, file string) (got string) {
	page.Run(&got, `(worker, op, args, file) => pithHost.call({ worker, op, json: JSON.stringify(args), file: () => new TextEncoder().encode(file) })
		.then((reply) => reply.json + new TextDecoder().decode(reply.data), (error) => error.message)`, worker, op, args, file)
	return got
}

func readInApp(page *browsertest.Page, name, content string) string {
	return callWorker(page, wire.Reader, wire.OpRead, wire.ReadArgs{File: wire.File{Key: "data:0", Name: name}}, content)
}

func versionOf(page *browsertest.Page) string {
	return page.Until(`() => JSON.parse(pithHost.site).version`)
}

// Inputs 36 and 37.
func TestOfflineAfterOneVisitUnderASubPath(t *testing.T) {
	const prefix = "/manual/v2"
	server := browsertest.Serve(t, http.StripPrefix(prefix, browsertest.Files(t)))
	page := browsertest.Open(t, server.URL+prefix+"/")
	summarizeInApp(page, "green")
	state := offline(t, page, "state.ready")

	total, seen := 0, map[string]bool{}
	for _, r := range server.Requests() {
		if seen[r.Path] || !strings.HasPrefix(r.Path, prefix) {
			t.Errorf("%s was fetched twice, or is outside the site", r.Path)
		}
		seen[r.Path] = true
		total += r.Bytes
	}
	t.Logf("the first load is %d bytes in %d requests", total, len(seen))
	if total > 7_500_000 {
		t.Errorf("the first load is %d bytes, want at most 7.5 MB", total)
	}
	if !slices.ContainsFunc(state.Missing, func(p wire.Part) bool { return p.Name == "the file reader" }) {
		t.Errorf("the reader is not among the missing parts: %v", state.Missing)
	}
	var foreign []string
	page.Run(&foreign, `() => performance.getEntriesByType("resource").map((each) => each.name).filter((url) => !url.startsWith(origin))`)
	if len(foreign) > 0 {
		t.Errorf("requests went to %v", foreign)
	}

	server.Stop()
	for colour, path := range map[string]string{"red": "/", "blue": "/index.html?t=1712345678"} {
		summarizeInApp(page.Go(server.URL+prefix+path), colour)
	}
	wantPhrases(t, readInApp(page, "a.md", "# Pier"), "Could not load the file reader", "no connection")
	summarizeInApp(page, "white")

	// The mark is true: it goes when the browser drops the files.
	page.Run(nil, `async () => {
		await caches.delete("pith:/manual/v2/");
		document.dispatchEvent(new Event("visibilitychange"));
	}`)
	offline(t, page, "!state.ready")
	wantNoErrors(t, page)
}

func TestDownloadEverything(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Handler(t))
	page := browsertest.Open(t, server.URL)
	offline(t, page, "state.ready && state.missing.length")
	var steps []float64
	page.Run(&steps, `async () => {
		const steps = [];
		await pithHost.downloadEverything({ signal: new AbortController().signal, onProgress: ({ done }) => steps.push(done) });
		return steps;
	}`)
	if !slices.IsSorted(steps) || steps[len(steps)-1] != 1 {
		t.Errorf("progress went %v", steps)
	}
	offline(t, page, "!state.missing.length")

	server.Stop()
	page.Go(server.URL)
	wantPhrases(t, readInApp(page, "a.md", "The *pier* is long."), "The pier is long.")
	wantPhrases(t, readInApp(page, "a.pdf", smallPDF), "The pier is long.")
	var site wire.SiteInfo
	page.Run(&site, `() => JSON.parse(pithHost.site)`)
	for _, name := range site.Models {
		wantPhrases(t, callWorker(page, wire.Engine, wire.OpModelInfo, wire.EngineArgs{Model: wire.ShippedModel(name)}, ""), `"dims"`)
	}
	wantNoErrors(t, page)
}

// pdf.js finds the objects for itself when a file has no table of them.
const smallPDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 48>> stream
BT /F 12 Tf 72 400 Td (The pier is long.) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
%%EOF`

// Input 35, with two tabs.
func TestAnUpdateIsOfferedAndNeverMixes(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Files(t))
	page := browsertest.Open(t, server.URL)
	offline(t, page, "state.ready")
	readInApp(page, "a.md", "Pier.")
	old := versionOf(page)
	forced := browsertest.Open(t, server.URL)
	offline(t, forced, "state.ready")

	next := t.TempDir()
	if err := browsertest.Build(next, "v9.9.9"); err != nil {
		t.Fatal(err)
	}
	changeEngine(t, filepath.Join(next, "site"))
	server.Swap(browsertest.FilesIn(filepath.Join(next, "site")))

	other := page.NewTab().Go(server.URL)
	offline(t, other, "state.update")
	offline(t, page, "state.update")
	if a, b := versionOf(page), versionOf(other); a != old || b != old {
		t.Fatalf("the update was forced: the tabs have %s and %s", a, b)
	}

	// A forced reload passes the service worker by, and gets all of the new build.
	if err := (proto.PageReload{IgnoreCache: true}).Call(forced); err != nil {
		t.Fatal(err)
	}
	forced.Until(`() => JSON.parse(pithHost.site).version === "v9.9.9"`)
	forced.Until(`() => navigator.serviceWorker.controller`)
	offline(t, forced, "state.ready && !state.update")
	summarizeInApp(forced, "black")

	// The offer stands only once the new build has all that the old one had, so it can be taken offline.
	server.Stop()
	other.Run(nil, `() => pithHost.applyUpdate()`)
	other.Until(`() => JSON.parse(pithHost.site).version === "v9.9.9"`)
	summarizeInApp(other, "red")
	wantPhrases(t, readInApp(other, "a.md", "The *pier* is long."), "The pier is long.")

	page.MustActivate()
	summarizeInApp(page, "grey")
	offline(t, page, "state.update && state.ready")
	if got := versionOf(page); got != old {
		t.Errorf("the other tab was moved to %s", got)
	}

	// The old files go with the last tab that used them.
	page.MustClose()
	other.Go(server.URL).Until(`async () => {
		const files = (await (await caches.open("pith:/")).keys()).map(({ url }) => url);
		return files.filter((url) => url.includes("/engine.")).length === 1;
	}`)
	wantNoErrors(t, other)
}

// changeEngine gives a built site an engine of other bytes, and so of another name.
func changeEngine(t *testing.T, site string) {
	engines, _ := filepath.Glob(filepath.Join(site, "assets", "engine.*"))
	data, err := os.ReadFile(engines[0])
	data[4]++ // the time in the gzip header
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("engine.%x.wasm.gzip", sum[:6])
	err = errors.Join(err, os.Remove(engines[0]), os.WriteFile(filepath.Join(site, "assets", name), data, 0o644))
	scripts, _ := filepath.Glob(filepath.Join(site, "assets", "app.*.js"))
	for _, script := range append(scripts, filepath.Join(site, "pith-sw.js")) {
		text, readErr := os.ReadFile(script)
		text = bytes.ReplaceAll(text, []byte(filepath.Base(engines[0])), []byte(name))
		err = errors.Join(err, readErr, os.WriteFile(script, text, 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFullStoreLeavesTheAppWorking(t *testing.T) {
	page := browsertest.NewPage(t)
	page.MustEvalOnNewDocument(`Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"))`)
	summarizeInApp(page.Go(browsertest.Serve(t, browsertest.Files(t)).URL), "green")
	page.Until(`async () => (await navigator.serviceWorker.getRegistration()).active`)
	if offline(t, page, "state.supported").Ready {
		t.Error("the app claims to be ready offline")
	}
	var message string
	page.Run(&message, `() => pithHost.downloadEverything({ signal: new AbortController().signal, onProgress() {} }).catch((error) => error.message)`)
	wantPhrases(t, message, "storage is full")
}

func TestAFailedFirstLoadKeepsThePaste(t *testing.T) {
	files := browsertest.Files(t)
	cutOff := func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, ".wasm") {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Length", "2000000")
		_, _ = w.Write(make([]byte, 1000))
	}
	server := browsertest.Serve(t, intercept("/assets/app.", cutOff, files))
	page := browsertest.Open(t, server.URL)
	page.Fill("#text", "The pier was painted green.")
	page.Until(`() => document.querySelector("#load-status").textContent.includes("cut off")`)
	server.Swap(files)
	page.MustElement("#load-status button").MustClick()
	page.Until(`() => document.querySelector("[aria-label=Summary]").innerText.includes("green")`)
}

func TestSingleFile(t *testing.T) {
	file := filepath.Join(browsertest.Dist(t), "pith.html")
	if info, err := os.Stat(file); err != nil || info.Size() > 14_000_000 {
		t.Errorf("pith.html: %+v, %v; want at most 14 MB", info, err)
	}
	page := browsertest.Open(t, "file://"+filepath.ToSlash(file))
	summarizeInApp(page, "green")
	offline(t, page, "state.ready")
	wantPhrases(t, readInApp(page, "a.html", "<p>The <b>pier</b> is long.</p>"), "The pier is long.")
	wantPhrases(t, readInApp(page, "a.pdf", smallPDF), "leaves out the PDF reader")
	wantPhrases(t, callWorker(page, wire.Trainer, "adapt", nil, ""), "leaves out the trainer")
	wantNoErrors(t, page)
}
