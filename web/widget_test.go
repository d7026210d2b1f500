package web_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/pith/pith/internal/browsertest"
)

// part is JavaScript for a named part of the widget that a selector finds.
func part(widget, name string) string {
	return fmt.Sprintf(`document.querySelector(%q).shadowRoot.querySelector("[part=%s]")`, widget, name)
}

func paste(page *browsertest.Page, widget, text string) {
	page.Until(`(text) => {
		const box = `+part(widget, "text")+`;
		box.value = text;
		return box.dispatchEvent(new InputEvent("input", { bubbles: true }));
	}`, text)
}

// status waits for a widget to end its work, and returns what it then says.
func status(page *browsertest.Page, widget string) string {
	return page.Until(`() => !` + part(widget, "summary") + `.ariaBusy && ` + part(widget, "status") + `.textContent`)
}

// summaryWith waits for a widget's summary to hold a phrase, and returns it.
func summaryWith(page *browsertest.Page, widget, phrase string) string {
	return page.Until(`(phrase) => { const { innerText } = `+part(widget, "summary")+`; return innerText.includes(phrase) && innerText; }`, phrase)
}

func press(page *browsertest.Page, widget string) {
	page.Until(`() => ` + part(widget, "button") + `.click() ?? true`)
}

const script = `<script type="module" src="/pith/pith.js"></script>`

func articleHTML() string {
	title, body, _ := strings.Cut(article, "\n\n")
	return `<article><nav><p>Navigation tells of the harbour gate and the town council.</p></nav>
		<h1>` + title + `<a class="headerlink" href="#">¶</a></h1>
		<p>` + strings.NewReplacer("\n\n", "</p><p>", "eelgrass in", "<em>eel</em>grass\n in").Replace(body) + `</p>
		<pre><code>Code closes the harbour gate in a storm.</code></pre>
		<div class="language-sh"><span class="lang">Shell</span><pre>gate --close</pre></div>
		<table><tr><td>Cells tell of the harbour gate.</td></tr></table>
		<p hidden>Hidden words tell of the harbour gate.</p></article>`
}

func TestAnUntouchedWidgetIsSmall(t *testing.T) {
	server := browsertest.Serve(t, host(t, script+`<pith-summarizer id="a"></pith-summarizer><pith-summarizer for="article"></pith-summarizer>`))
	page := browsertest.Open(t, server.URL)
	page.Until(`() => ` + part("#a", "text"))
	page.MustWaitIdle()
	if requests := server.Requests(); len(requests) != 2 {
		t.Errorf("got the requests %v, want the page and pith.js", requests)
	}
	plain, err := os.ReadFile(filepath.Join(browsertest.Dist(t), "site", "pith.js"))
	if err != nil {
		t.Fatal(err)
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(plain)
	_ = w.Close()
	if len(plain) > 30_000 || zipped.Len() > 8_000 {
		t.Errorf("pith.js has %d bytes and %d gzipped, want at most 30,000 and 8,000", len(plain), zipped.Len())
	}
}

func TestTwoWidgetsOnAHostileHost(t *testing.T) {
	const hostile = `<style>
		* { box-sizing: content-box !important; letter-spacing: 0.3em; text-transform: uppercase; line-height: 4; font-size: 30px; color: #600 }
		textarea, input, button, section, ul, li, div { display: none !important }
	</style>
	<script>navigator.serviceWorker.register("/host-sw.js")</script>`
	mux := host(t, hostile+spyOnWorkers+script+`<main>
		<pith-summarizer id="a" sentences="2"></pith-summarizer>
		<pith-summarizer id="b" for="article" sentences="40"></pith-summarizer>`+articleHTML()+`</main>`)
	mux.HandleFunc("/host-sw.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, `
			oninstall = (e) => e.waitUntil(caches.open("host").then((cache) => cache.put("/kept", new Response("kept"))));
			onactivate = (e) => e.waitUntil(clients.claim());
			onfetch = (e) => e.respondWith(fetch(e.request));`)
	})
	server := browsertest.Serve(t, mux)
	page := browsertest.Open(t, server.URL)
	page.Until(`() => navigator.serviceWorker.controller`)
	page.Run(nil, `() => {
		window.changes = 0;
		new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
	}`)

	const markup = `<img src=x onerror="document.title='ran'"> The kettle is on. Tea is at four.`
	paste(page, "#a", markup)
	press(page, "#b")
	wantPhrases(t, summaryWith(page, "#a", "Tea is at four."), "<img src=x")
	all := summaryWith(page, "#b", "the eelgrass in the harbour")
	for _, word := range []string{"Navigation", "Code", "Shell", "Cells", "Hidden", "¶"} {
		if strings.Contains(all, word) {
			t.Errorf("%q is in the summary of the page", word)
		}
	}
	page.Shot("widget-hostile")
	page.CheckAccessible()
	style := page.Until(`() => {
		const { fontSize, letterSpacing, color } = getComputedStyle(` + part("#b", "sentence") + `);
		return [fontSize, letterSpacing, color];
	}`)
	if style != "16px,normal,rgb(31, 33, 29)" {
		t.Errorf("the host's styles got in: %s", style)
	}

	page.Run(nil, `() => { changes = 0; [...`+part("#b", "summary")+`.querySelectorAll("button")].find((b) => b.textContent.includes("eelgrass")).click(); }`)
	marked := page.Until(`() => {
		const range = getSelection().getRangeAt(0), { top, bottom } = range.getBoundingClientRect();
		return top < innerHeight && bottom > 0 && scrollY > 0 && range.toString().replace(/\s+/g, " ");
	}`)
	if marked != "Naturalists have asked how the work will affect the eelgrass in the harbour." {
		t.Errorf("the jump marked %q", marked)
	}
	if got := page.Until(`() => [changes, workers.length, document.title]`); got != "0,1,Host" {
		t.Errorf("changes to the page, workers and title: got %s, want 0,1,Host", got)
	}

	// The app, with its own service worker, leaves the host's alone.
	page.Run(nil, `() => { document.querySelector("#a").setAttribute("full", ""); scrollTo(0, 0); }`)
	page.Until(`async () => (await navigator.serviceWorker.getRegistration("/pith/")).active.scriptURL.endsWith("/pith/pith-sw.js")`)
	page.Until(`() => ` + part("#a", "app") + `.contentWindow.pithHost`)
	page.Run(nil, `() => { document.body.style.background = "#111"; }`)
	page.Until(`() => ` + part("#a", "app") + `.contentWindow.matchMedia("(prefers-color-scheme: dark)").matches`)
	got := page.Until(`async () => [await caches.keys(), await (await caches.match("/kept")).text(), navigator.serviceWorker.controller.scriptURL]`)
	if want := "host,pith:/pith/,kept," + server.URL + "/host-sw.js"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWidgetFromAnotherOrigin(t *testing.T) {
	assets := browsertest.Serve(t, browsertest.Handler(t))
	body := `<script type="module" src="` + assets.URL + `/pith.js"></script><pith-summarizer id="a" sentences="1" query="seahorses"></pith-summarizer>`
	page := browsertest.Open(t, browsertest.Serve(t, host(t, body)).URL)
	paste(page, "#a", article)
	summaryWith(page, "#a", "seahorses")
	wantNoErrors(t, page)
}

func TestWidgetFollowsItsPage(t *testing.T) {
	const style = `<style>body { max-width: 44em; margin: auto; font-family: sans-serif } .dark { background: oklch(20% 0.02 250); color: #eee }</style>`
	page := browsertest.Open(t, browsertest.Serve(t, host(t, style+script+`<main>
		<script>addEventListener("keydown", (event) => event.key === "/" && event.preventDefault())</script>
		<pith-summarizer id="a" for="article" sentences="2"></pith-summarizer>
		<pith-summarizer id="b" for="#none"></pith-summarizer><pith-summarizer id="c"></pith-summarizer>`+articleHTML()+`</main>`)).URL)
	scheme := `(want) => getComputedStyle(` + part("#a", "frame") + `).colorScheme === want`
	page.Scheme("dark") // the page stays white, so the widget stays light
	page.Until(scheme, "light")
	page.CheckAccessible()
	page.Shot("widget-untouched")

	page.Keyboard.MustType(input.Tab)
	page.Keyboard.MustType([]input.Key("seahorses/divers")...)
	summaryWith(page, "#a", "seahorses")
	if got := page.Until(`() => ` + part("#a", "question") + `.value`); got != "seahorses/divers" {
		t.Errorf("the page took some keys: %q", got)
	}
	page.Shot("widget-light")

	page.Run(nil, `() => document.body.classList.add("dark")`)
	page.Until(scheme, "dark")
	page.CheckAccessible()
	page.Shot("widget-dark")

	page.Run(nil, `() => { document.querySelector("article").outerHTML = "<article><p>Seahorses mate for life.</p></article>"; }`)
	summaryWith(page, "#a", "mate for life")

	press(page, "#b")
	wantPhrases(t, status(page, "#b"), `Nothing on this page matches for="#none"`)
	page.Run(nil, `() => document.querySelector("#a").setAttribute("method", "best")`)
	page.Until(`() => ` + part("#a", "status") + `.textContent.includes('"best" is not one of')`)
	wantNoErrors(t, page)
}
