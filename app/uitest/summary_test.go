package uitest

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/pith/pith/internal/browsertest"
)

func TestSummaryFollowsTheControls(t *testing.T) {
	p := open(t, catchCopies)
	p.shows(".view", "There is no text yet")
	p.look("empty")

	p.click("Try a sample")
	first := p.summary()
	for _, sentence := range first {
		if !strings.Contains(sample(t), sentence) {
			t.Errorf("%q is not in the text", sentence)
		}
	}
	wantSame(t, p.texts(".editor mark"), first)
	p.holds(textBox, sample(t))
	p.shows(".saving", "from 4")
	if slices.Contains(p.texts(".reasons"), "") {
		t.Error("a sentence has no reason")
	}
	if got, want := p.copied("Copy"), strings.Join(first, "\n")+"\n"; got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
	if got := p.copied("Copy Markdown"); !strings.HasPrefix(got, "- "+first[0]) {
		t.Errorf("copied %q", got)
	}

	last := first[len(first)-1]
	p.control(last).MustFocus().MustType(input.Enter)
	p.wantCurrent(last)
	p.look("summary")

	p.MustElement("#length").MustFocus().MustType(input.Home)
	short := p.summaryOtherThan(first)
	if len(short) >= len(first) {
		t.Errorf("the shortest summary has %d sentences, and the usual one %d", len(short), len(first))
	}
	p.click("Back to automatic")
	p.wantSummary(first)

	p.click("More")
	p.choose("#method", "mmr")
	p.MustElement(question).MustFocus().MustInput("Do fish and herons return? ")
	p.shows(region, "herons follow the fish")
	p.holds(question, "Do fish and herons return? ")
	p.Fill(question, "")
	p.choose("#method", "auto")
	p.wantSummary(first)

	p.choose("#method", "mmr")
	p.choose("#similarity", "jaccard")
	p.shows("#similarity-about", "share many of their words")
	p.summary()
	p.look("more")
	// The similarity is still set, and lead does not take one.
	p.choose("#method", "lead")
	p.shows(region+" li:nth-child(2)", "They were put into brick tunnels")
}

func TestPinStrikeAndUndo(t *testing.T) {
	p := open(t)
	p.Fill(textBox, sample(t))
	first := p.summary()

	p.click("Strike out")
	if refilled := p.summaryOtherThan(first); slices.Contains(refilled, first[0]) {
		t.Errorf("the struck sentence is still in %q", refilled)
	}
	wantSame(t, p.texts("mark.struck"), first[:1])
	p.command(input.KeyZ)
	p.wantSummary(first)

	p.click("Strike out")
	p.summaryOtherThan(first)
	p.MustElement("details summary").MustClick()
	p.click("Restore")
	p.wantSummary(first)

	// A pin holds through a new length, an edit above it and a reload.
	pinned := first[len(first)-1]
	p.MustElement(region + ` li:last-child [aria-label="Pin"]`).MustClick()
	p.MustElement("#length").MustFocus().MustType(input.Home)
	p.Fill(textBox, "Café 🌧 shut early.\n\n"+sample(t))
	p.start()
	p.shows(region+` li:has([aria-pressed="true"])`, pinned)

	// It goes, with no error, once its sentence is code.
	text := "Café 🌧 shut early.\n\n```\n" + sample(t)
	p.Fill(textBox, text)
	p.Fill(textBox, text+"```\n")
	p.wantSummary([]string{"Café 🌧 shut early."})
}

// openShell opens the static page, and holds the app back until arrive is closed.
func openShell(t *testing.T) (p tab, arrive chan struct{}) {
	arrive, files := make(chan struct{}), browsertest.Files(t)
	server := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	}))
	p = tab{browsertest.Open(t, server.URL), t, server.URL}
	p.Until(`() => document.getElementById("load-progress").value > 0`)
	return p, arrive
}

func TestDropBeforeTheAppArrives(t *testing.T) {
	p, arrive := openShell(t)
	p.drop(tempFile(t, "bees.md", bees), filepath.Dir(tempFile(t, "ferry.txt", ferry)))
	p.shows("#load-status", "your files")
	close(arrive)
	p.shows(".file:has([aria-pressed])", "/ferry.txt")
	p.shows(".file.is-shown", "bees.md")
	p.summary()
}

func TestPasteBeforeTheAppArrives(t *testing.T) {
	p, arrive := openShell(t)
	p.shows("main", "your text stays on this machine")
	p.Shot("shell")
	p.MustElement(textBox).MustFocus()
	p.MustInsertText("  " + bees)
	close(arrive)
	p.shows(region, "Bees")
	p.MustInsertText(" More ")
	p.holds(textBox, "  "+bees+" More ")
}

func TestBadInput(t *testing.T) {
	p := open(t)
	markup := `The tag <img src=x onerror="window.ran=1"> is </textarea><script>window.ran=1</script> only text & stays so.`
	p.Fill(textBox, markup)
	p.shows(region, "<img src=x")
	p.shows(".editor mark", "<img src=x")
	p.Until(`() => !window.ran && !document.querySelector("main img, main script")`)

	for text, cause := range map[string]string{
		" \n\t ":                             "empty",
		strings.Repeat("\x00\x01\x02a", 200): "binary",
	} {
		p.Fill(textBox, text)
		p.shows(region+" [role=alert]", cause)
		p.holds(textBox, text)
	}

	p.Run(nil, `(box) => {
		const field = document.querySelector(box);
		field.select();
		field.dispatchEvent(new InputEvent("beforeinput", { cancelable: true, inputType: "insertFromPaste", data: "Far too much.\n".repeat(1_200_000) }));
	}`, textBox)
	p.shows(region+" [role=alert]", "16 MB")
	if got := p.copyAll(); got != 14*1_200_000 {
		t.Errorf("the box holds %d characters", got)
	}
}

func TestPasteKeepsHeadingsAndLists(t *testing.T) {
	p := open(t)
	p.Fill(textBox, bees)
	p.MustElement(textBox).MustSelectAllText()
	p.Run(nil, `(html, plain) => {
		document.addEventListener("copy", (event) => {
			event.clipboardData.setData("text/html", html);
			event.clipboardData.setData("text/plain", plain);
			event.preventDefault();
		}, { once: true });
		document.execCommand("copy");
	}`, `<h2>Setting up.</h2><ul><li>Fit the filter</li><li>Open the tap</li></ul><p>Wa<b>ter</b> flows.</p><img src="/beacon" onerror="window.ran=1">`,
		"Setting up.\nFit the filter\nOpen the tap\nWater flows.")
	p.command(input.KeyV)
	p.holds(textBox, "# Setting up.\n\n- Fit the filter\n- Open the tap\n\nWater flows.")
	p.shows(".origin", "Setting up.")
	p.command(input.KeyZ)
	p.holds(textBox, bees)
}

func TestKilledWorker(t *testing.T) {
	p := open(t, `window.workers = [];
		window.Worker = class extends Worker { constructor(...args) { super(...args); workers.push(this) } }`)
	p.Fill(textBox, ferry)
	p.shows(region, "ferry")
	p.Run(nil, `() => workers.forEach((worker) => worker.terminate())`)
	p.Fill(textBox, bees)
	p.shows(region, "Bees")
	p.holds(textBox, bees)
}
