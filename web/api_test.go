package web_test

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/browsertest"
	"github.com/pith/pith/internal/modeltest"
	"github.com/pith/pith/models"
)

type options = map[string]any

// An outcome is a call's result or its error.
type outcome struct {
	core.Result
	Code, Error string
}

// summarize calls the API of the site under /pith/.
func summarize(page *browsertest.Page, input any, o options) (got outcome) {
	page.Run(&got, `async (input, options) => (await import("/pith/pith.js")).summarize(input, options)
		.catch((error) => ({ code: error.code, error: error.message }))`, input, o)
	return got
}

func wantSummary(t *testing.T, got outcome) {
	t.Helper()
	if got.Error != "" || len(got.Sentences) == 0 || !strings.Contains(article, got.Sentences[0].Text) {
		t.Fatalf("got %+v, want a summary of the article", got)
	}
}

func openHost(t *testing.T) *browsertest.Page {
	return browsertest.Open(t, browsertest.Serve(t, host(t, "")).URL)
}

func slice16(text string, start, end int) string {
	return string(utf16.Decode(utf16.Encode([]rune(text))[start:end]))
}

func TestSameSentencesNativelyAndInTheBrowser(t *testing.T) {
	page := openHost(t)
	trainsOnTheText := []string{"tse", "word2vec", "pv", "twe"}
	for _, method := range core.Methods() {
		if slices.Contains(trainsOnTheText, method.Name) {
			wantSummary(t, summarize(page, article, options{"method": method.Name, "query": "fishing boats"}))
			continue
		}
		for _, c := range []struct {
			text, query string
			sentences   int
		}{
			{article, "", 4},
			{article, "What will it mean for the boats?", 3},
			{"Red boats float. Blue boats float. Green boats float.", "", 1}, // input 28: a tie
		} {
			o, err := models.Fill(core.Options{Method: method.Name, Query: c.query, Sentences: c.sentences})
			if err != nil {
				t.Fatal(err)
			}
			want, err := core.Summarize(t.Context(), []core.Document{{Text: c.text}}, o)
			if err != nil {
				t.Fatal(err)
			}
			got := summarize(page, c.text, options{"method": method.Name, "query": c.query, "sentences": c.sentences})
			if got.Summary != want.Summary {
				t.Errorf("%s, query %q:\nbrowser %q %s\nnative  %q", method.Name, c.query, got.Summary, got.Error, want.Summary)
			}
		}
	}
	wantNoErrors(t, page)
}

func TestAPI(t *testing.T) {
	page := openHost(t)

	t.Run("input 18: offsets count UTF-16 units", func(t *testing.T) {
		const line = "Café 🌧 shut early."
		const text = line + "\r\n" + line
		for _, start := range []int{0, 21} {
			got := summarize(page, text, options{"sentences": 1, "pin": []core.Ref{{Start: start}}})
			if len(got.Sentences) != 1 || got.Sentences[0].Start != start || slice16(text, start, got.Sentences[0].End) != line {
				t.Errorf("pinned at %d: got %+v", start, got)
			}
		}
	})

	t.Run("documents with blocks", func(t *testing.T) {
		second := core.Document{Text: "🌧 Météo\nIl pleut à Brest.", Blocks: []core.Block{
			{Kind: core.KindHeading, End: 8}, {Kind: core.KindParagraph, Start: 9, End: 26, Page: 3},
		}}
		got := summarize(page, []any{"The lock opens at six.", second}, options{"sentences": 2})
		if len(got.Sentences) != 2 {
			t.Fatalf("got %+v", got)
		}
		if s := got.Sentences[1]; s.Document != 1 || s.Start != 9 || s.End != 26 || s.Heading != "🌧 Météo" || s.Page != 3 {
			t.Errorf("got %+v", s)
		}
	})

	t.Run("a lone surrogate and a byte-order mark keep their place", func(t *testing.T) {
		var got string
		page.Run(&got, `async () => {
			const text = "\ufeffThe sign \ud83c fell down. The gate is shut.";
			const { sentences } = await (await import("/pith/pith.js")).summarize(text, { sentences: 2 });
			return text.slice(sentences[1].start, sentences[1].end);
		}`)
		if got != "The gate is shut." {
			t.Errorf("got %q", got)
		}
	})

	t.Run("topics", func(t *testing.T) {
		text := "🌧 " + article
		var got core.TopicMap
		page.Run(&got, `async (text) => (await import("/pith/pith.js")).topics(text, { topics: 3 })`, text)
		if len(got.Topics) != 3 {
			t.Fatalf("got %+v", got.Topics)
		}
		best, last := got.Topics[0].Sentences[0], got.Points[len(got.Points)-1]
		if slice16(text, best.Start, best.End) != best.Text || slice16(text, last.Start, last.End) != "Work on the foundations begins in April." {
			t.Errorf("offsets are off: %+v, %+v", best, last)
		}
	})

	t.Run("bad calls", func(t *testing.T) {
		for _, c := range []struct {
			input        any
			o            options
			code, phrase string
		}{
			{article, options{"size": 3}, "usage", `Unknown option "size"`},
			{article, options{"words": 0}, "usage", "words: 0 is not a positive number"},
			{article, options{"words": "many"}, "usage", "words: it takes a whole number, not string"},
			{article, options{"words": 10, "ratio": 0.2}, "usage", "only one of"},
			{article, options{"method": "best"}, "usage", "textrank-sif"},
			{article, options{"model": "legal"}, "usage", "general"},
			{article, options{"pin": []core.Ref{{Document: 2}}}, "usage", "no sentence"},
			{42, nil, "usage", "Give a string"},
			{" \n", nil, "input", "empty"},
			{make([]string, core.MaxDocuments+1), nil, "input", "limit is 1000"},
		} {
			if got := summarize(page, c.input, c.o); got.Code != c.code || !strings.Contains(got.Error, c.phrase) {
				t.Errorf("%v: got %s %q, want %s %q", c.o, got.Code, got.Error, c.code, c.phrase)
			}
		}
	})

	t.Run("an abort rejects, and the next call works", func(t *testing.T) {
		var name string
		page.Run(&name, `async (article) => {
			const { summarize } = await import("/pith/pith.js");
			const abort = new AbortController();
			const call = summarize(article.repeat(500), { signal: abort.signal });
			setTimeout(() => abort.abort());
			return call.catch((error) => error.name);
		}`, article)
		if name != "AbortError" {
			t.Errorf("got %q", name)
		}
		wantSummary(t, summarize(page, article, nil))
	})
	wantNoErrors(t, page)
}

func TestProgressIsTrue(t *testing.T) {
	var last map[string]float64
	openHost(t).Run(&last, `async (text) => {
		const last = {};
		const onProgress = ({ part, done }) => (last[part] = done >= (last[part] ?? 0) ? done : Infinity);
		await (await import("/pith/pith.js")).summarize(text, { onProgress });
		return last;
	}`, article)
	if last["the engine"] != 1 || last["the general model"] != 1 {
		t.Errorf("progress ended at %v, want each part to rise to 1", last)
	}
}

// Input 38. The server here also labels the model and the weights wrongly.
func TestWrongMediaTypes(t *testing.T) {
	site := host(t, "")
	mislabel := func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/plain")
			w.Header().Set("X-Content-Type-Options", "nosniff")
		}
		site.ServeHTTP(w, r)
	}
	page := browsertest.Open(t, browsertest.Serve(t, intercept("/assets/", mislabel, site)).URL)
	wantSummary(t, summarize(page, article, nil))
}

// Input 40. A widget makes the calls, since a policy does not bind what the debugger runs.
func TestStrictContentSecurityPolicy(t *testing.T) {
	const body = `<script type="module" src="/pith/pith.js"></script><pith-summarizer id="a"></pith-summarizer>`
	for policy, phrase := range map[string]string{
		"script-src 'self'": "'wasm-unsafe-eval'",
		"default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'": "words.",
		"script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'":                 "worker-src",
	} {
		page := browsertest.Open(t, browsertest.Serve(t, host(t, body, "Content-Security-Policy: "+policy)).URL)
		paste(page, "#a", article)
		wantPhrases(t, status(page, "#a"), phrase)
	}
}

// Input 41, and a download that is cut off.
func TestBadDownloadsAreNamedAndCanBeRetried(t *testing.T) {
	webPage := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		fmt.Fprint(w, "<!doctype html><p>Not here</p>")
	}
	cutOff := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "2000000")
		_, _ = w.Write(make([]byte, 100_000))
	}
	site := host(t, "")
	site.HandleFunc("/own.pith", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(modeltest.File(t, "gate 1 0\nboats 0 1")) })
	altered := func(w http.ResponseWriter, _ *http.Request) {
		data, _ := os.ReadFile("../models/general.pith")
		data[len(data)/2]++
		_, _ = w.Write(data)
	}
	for _, c := range []struct {
		name, path string
		answer     http.HandlerFunc
		o          options
		cause      string
	}{
		{"a page for the model", "/pith/assets/general.", webPage, nil, "a web page"},
		{"an altered model", "/pith/assets/general.", altered, nil, "altered"},
		{"a page for a user's model", "/own.pith", webPage, options{"model": "own.pith", "method": "textrank-sif"}, "HTML page"},
		{"the engine cut off", "/pith/assets/engine.", cutOff, nil, "cut off"},
		{"no worker script", "/pith/assets/worker.", http.NotFound, nil, "missing"},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := browsertest.Serve(t, intercept(c.path, c.answer, site))
			page := browsertest.Open(t, server.URL)
			wantPhrases(t, summarize(page, article, c.o).Error, server.URL+c.path, c.cause)
			server.Swap(site)
			wantSummary(t, summarize(page, article, c.o))
			wantNoErrors(t, page)
		})
	}
}

// spyOnWorkers lists a page's workers in window.workers, and makes its intervals run 10 times as fast while window.hurry is set.
const spyOnWorkers = `<script>
	window.workers = [];
	window.Worker = class extends Worker {
		constructor(...args) {
			super(...args);
			workers.push(this);
			window.hurry = false;
		}
	};
	const every = setInterval;
	window.setInterval = (tick, ms) => {
		let n = 0;
		return every(() => (window.hurry || ++n % 10 === 0) && tick(), ms / 10);
	};
</script>`

func TestAKilledWorkerIsReplaced(t *testing.T) {
	server := browsertest.Serve(t, host(t, spyOnWorkers))
	page := browsertest.Open(t, server.URL)
	want := summarize(page, article, nil)
	wantSummary(t, want)

	page.Run(nil, `() => { workers[0].terminate(); window.hurry = true; }`)
	if got := summarize(page, article, nil); got.Summary != want.Summary {
		t.Errorf("after a kill: got %+v", got)
	}

	// A worker that ignores a cancellation must not hold up the call behind it.
	page.Run(nil, `async (text) => {
		workers[1].terminate();
		window.hurry = true;
		await (await import("/pith/pith.js")).summarize(text, { signal: AbortSignal.timeout(1) }).catch(() => {});
	}`, article)
	if got := summarize(page, article, nil); got.Summary != want.Summary {
		t.Errorf("after a cancellation: got %+v", got)
	}
	if n := page.Until(`() => workers.length`); n != "3" {
		t.Errorf("%s workers were started, want 3", n)
	}
}

func TestAWorkerThatKeepsCrashingFailsItsCall(t *testing.T) {
	crash := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, `onmessage = ({ data }) => { if (data.op) throw new RangeError("out of memory"); }`)
	}
	page := browsertest.Open(t, browsertest.Serve(t, intercept("/assets/worker.", crash, host(t, spyOnWorkers))).URL)
	got := summarize(page, article, nil)
	wantPhrases(t, got.Code+got.Error, "crash", "out of memory")
	if n := page.Until(`() => workers.length`); n != "2" {
		t.Errorf("%s workers were started, want 2", n)
	}
}
