package uitest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"github.com/pith/pith/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const (
	textBox  = `textarea[aria-label="Text"]`
	question = `input[aria-label="Question"]`
	region   = `section[aria-label="Summary"]`

	// Each sentence names its subject, so that any summary does.
	ferry = "The ferry leaves at six in summer. Tickets for the ferry are sold on the pier. Bicycles ride the ferry free of charge."
	bees  = "Bees cool their hive with water. Bees can drink safely from a shallow dish with stones."
)

func sample(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("../sample.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func fixture(name string) string {
	return filepath.Join(browsertest.Root(), "core", "read", "testdata", name)
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// A tab is a page with the app in it.
type tab struct {
	*browsertest.Page
	t   *testing.T
	url string
}

// open starts the app on a plain file server, after running some scripts in the new page.
func open(t *testing.T, scripts ...string) tab {
	return openAt(t, browsertest.Serve(t, browsertest.Files(t)).URL, scripts...)
}

func openAt(t *testing.T, url string, scripts ...string) tab {
	p := tab{browsertest.NewPage(t), t, url}
	for _, script := range scripts {
		p.MustEvalOnNewDocument(script)
	}
	t.Cleanup(func() {
		if errors := p.Errors(); len(errors) > 0 {
			t.Errorf("the page logged errors: %q", errors)
		}
	})
	return p.start()
}

func (p tab) start() tab {
	p.t.Helper()
	p.Go(p.url)
	p.has(".editor.is-live")
	return p
}

func (p tab) another() tab { return tab{p.NewTab(), p.t, p.url}.start() }

func (p tab) has(selector string) {
	p.t.Helper()
	p.Until(`(selector) => !!document.querySelector(selector)`, selector)
}

// shows waits for an element that holds a phrase.
func (p tab) shows(selector, phrase string) {
	p.t.Helper()
	p.Until(`(selector, phrase) => [...document.querySelectorAll(selector)].some((e) => e.textContent.includes(phrase))`, selector, phrase)
}

func (p tab) lacks(selector, phrase string) {
	p.t.Helper()
	p.Until(`(selector, phrase) => ![...document.querySelectorAll(selector)].some((e) => e.textContent.includes(phrase))`, selector, phrase)
}

func (p tab) holds(selector, value string) {
	p.t.Helper()
	p.Until(`(selector, value) => document.querySelector(selector).value === value`, selector, value)
}

func (p tab) texts(selector string) (texts []string) {
	p.t.Helper()
	p.Run(&texts, `(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent)`, selector)
	return texts
}

// control finds the first visible button or check box with an accessible name.
func (p tab) control(name string) *rod.Element {
	p.t.Helper()
	const find = `(name) => [...document.querySelectorAll("button:enabled, label.check")]
		.find((e) => e.checkVisibility() && (e.ariaLabel ?? e.textContent).trim() === name)`
	p.Until(find, name)
	return p.MustElementByJS(find, name)
}

func (p tab) click(name string) {
	p.t.Helper()
	p.control(name).MustClick()
}

func (p tab) choose(selector, value string) {
	p.t.Helper()
	p.Until(`(selector, value) => {
		const list = document.querySelector(selector);
		list.value = value;
		return list.value === value && list.dispatchEvent(new Event("change"));
	}`, selector, value)
}

// use chooses a method, for a test that names a sentence: the default's picks change as it improves.
func (p tab) use(method string) {
	p.t.Helper()
	p.click("More")
	p.choose("#method", method)
	p.click("More")
}

func (p tab) command(key input.Key) {
	p.KeyActions().Press(input.ControlLeft).Type(key).MustDo()
}

// summary waits until the summary is at rest, and returns its sentences.
func (p tab) summary() []string {
	p.t.Helper()
	p.Run(nil, `() => new Promise((done) => setTimeout(done, 30))`) // go-app's next frame
	p.has(region + `[aria-busy="false"] .quote`)
	return p.texts(region + " .quote")
}

// summaryOtherThan waits for the summary to change.
func (p tab) summaryOtherThan(old []string) []string {
	p.t.Helper()
	p.Until(`(region, old) => [...document.querySelectorAll(region + " .quote")].map((e) => e.textContent).join() !== old`, region, strings.Join(old, ","))
	return p.summary()
}

func (p tab) wantSummary(want []string) {
	p.t.Helper()
	p.Until(`(region, want) => [...document.querySelectorAll(region + " .quote")].map((e) => e.textContent).join() === want`, region, strings.Join(want, ","))
}

// wantCurrent waits until a sentence is marked in the source, inside the part that is in view.
func (p tab) wantCurrent(sentence string) {
	p.t.Helper()
	p.Until(`(sentence) => {
		const marks = [...document.querySelectorAll(".sheet:not(.is-folded) mark.current")];
		const box = marks[0].closest(".sheet").getBoundingClientRect(), mark = marks[0].getBoundingClientRect();
		return marks.map((e) => e.textContent).join(" ") === sentence && mark.top >= box.top && mark.bottom <= box.bottom;
	}`, sentence)
}

// catchCopies is a script that keeps what is copied or downloaded, for copied and downloaded to return.
const catchCopies = `navigator.clipboard.writeText = async (text) => { window.copied = text };
	const makeURL = URL.createObjectURL;
	URL.createObjectURL = (blob) => makeURL(window.lastBlob = blob);
	addEventListener("load", () => { HTMLAnchorElement.prototype.click = function () { window.download = { name: this.download, blob: lastBlob } } });`

func (p tab) copied(button string) string {
	p.t.Helper()
	p.Run(nil, `() => { window.copied = "" }`)
	p.click(button)
	return p.Until(`() => window.copied`)
}

// storedKeys is a function in JavaScript that lists what the app has stored.
const storedKeys = `() => new Promise((done) => {
	indexedDB.open("pith").onsuccess = ({ target }) => {
		target.result.transaction("records").objectStore("records").getAllKeys().onsuccess = (e) => done(e.target.result);
	};
})`

func (p tab) stores(suffix string) {
	p.t.Helper()
	p.Until(`async (suffix) => (await (`+storedKeys+`)()).some((key) => key.endsWith(suffix))`, suffix)
}

// look checks the page with axe-core in both schemes, and takes screenshots for desktop and phone.
func (p tab) look(name string) {
	p.t.Helper()
	for _, scheme := range []string{"dark", "light"} {
		p.Scheme(scheme)
		p.CheckAccessible()
		p.Shot(name + "-" + scheme)
	}
	p.Resize(390, 844)
	p.Until(`() => document.documentElement.scrollWidth <= innerWidth`)
	p.Shot(name + "-phone")
	p.Resize(1280, 800)
}

func wantSame(t *testing.T, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
