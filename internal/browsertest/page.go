package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// patience bounds every wait. It is long, since no test may depend on the machine's speed.
const patience = 90 * time.Second

// A Page is a tab. Its own methods fail the test; rod's, such as MustElement(…).MustSetFiles, are there too.
type Page struct {
	*rod.Page
	t       testing.TB
	profile *rod.Browser

	mu     sync.Mutex
	errors []string
}

// NewPage opens an empty tab of 1280 by 800 in a profile of its own, with no storage.
func NewPage(t testing.TB) *Page {
	t.Helper()
	profile, err := need(t, browser).Incognito()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = profile.Close() })
	return newTab(t, profile)
}

// Open is NewPage and Go.
func Open(t testing.TB, url string) *Page {
	t.Helper()
	return NewPage(t).Go(url)
}

// NewTab opens an empty tab that shares this one's storage.
func (p *Page) NewTab() *Page { return newTab(p.t, p.profile) }

func newTab(t testing.TB, profile *rod.Browser) *Page {
	t.Helper()
	page, err := profile.Page(proto.TargetCreateTarget{})
	if err != nil {
		t.Fatal(err)
	}
	p := &Page{Page: page.Timeout(5 * patience), t: t, profile: profile}
	p.Page = p.WithPanic(func(err any) { t.Fatalf("%v\npage errors: %q", err, p.Errors()) })
	go page.EachEvent(func(e *proto.RuntimeExceptionThrown) {
		p.record(e.ExceptionDetails.Text + " " + describe(e.ExceptionDetails.Exception))
	}, func(e *proto.RuntimeConsoleAPICalled) {
		// Go prints its panics with console.log.
		if len(e.Args) > 0 && (e.Type == "error" || strings.HasPrefix(describe(e.Args[0]), "panic:")) {
			p.record(describe(e.Args[0]))
		}
	}, func(e *proto.LogEntryAdded) {
		if e.Entry.Source == "security" {
			p.record(e.Entry.Text)
		}
	})()
	p.Resize(1280, 800)
	return p
}

func describe(o *proto.RuntimeRemoteObject) string {
	if o == nil {
		return ""
	}
	if o.Description != "" {
		return o.Description
	}
	return o.Value.Str()
}

func (p *Page) record(message string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.errors = append(p.errors, message)
}

// Errors returns the page's uncaught exceptions, console errors, Go panics and policy violations so far.
func (p *Page) Errors() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.errors)
}

func (p *Page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v\npage errors: %q", err, p.Errors())
	}
}

// Go opens an address and waits for its load event.
func (p *Page) Go(url string) *Page {
	p.t.Helper()
	p.check(p.Navigate(url))
	p.check(p.WaitLoad())
	return p
}

// Run calls a JavaScript function, awaits its result and decodes that into out, unless out is nil.
func (p *Page) Run(out any, function string, args ...any) {
	p.t.Helper()
	result, err := p.Timeout(patience).Eval(function, args...)
	p.check(err)
	if out != nil {
		p.check(json.Unmarshal([]byte(result.Value.JSON("", "")), out))
	}
}

// Until waits for a JavaScript function to return something truthy, across reloads too, and returns that as text.
func (p *Page) Until(function string, args ...any) string {
	p.t.Helper()
	call := fmt.Sprintf("async (...args) => String(await (%s)(...args) || '')", function)
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		result, err := p.Timeout(patience).Eval(call, args...)
		if err == nil && result.Value.Str() != "" {
			return result.Value.Str()
		}
		if time.Now().After(deadline) {
			var text string
			p.Run(&text, "() => document.body.innerText.slice(0, 1500)")
			p.t.Fatalf("never true: %s %v\nlast error: %v\npage errors: %q\npage: %s", function, args, err, p.Errors(), text)
		}
	}
}

// Fill sets the value of the field that a selector finds, as a paste over it would.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Until(`(selector, text) => {
		const field = document.querySelector(selector);
		field.value = text;
		field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
		return true;
	}`, selector, text)
}

// Resize sets the size of the viewport.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.check(p.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1}))
}

// Scheme sets the preferred colour scheme, "light" or "dark".
func (p *Page) Scheme(scheme string) {
	p.t.Helper()
	p.check(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}.Call(p))
}

// Shot saves a screenshot as NAME.png in the folder that PITH_SHOTS names, if it is set.
func (p *Page) Shot(name string) {
	p.t.Helper()
	if dir := os.Getenv("PITH_SHOTS"); dir != "" {
		png, err := p.Screenshot(false, nil)
		p.check(err)
		p.check(os.MkdirAll(dir, 0o755))
		p.check(os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644))
	}
}

// CheckAccessible fails the test for each serious or critical fault that axe-core finds.
func (p *Page) CheckAccessible() {
	p.t.Helper()
	axe, err := os.ReadFile(filepath.Join(Root(), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		p.t.Fatalf("%v (make tools installs it)", err)
	}
	_, err = proto.RuntimeEvaluate{Expression: string(axe)}.Call(p)
	p.check(err)
	var faults []string
	p.Run(&faults, `async () => (await axe.run({ iframes: false, preload: false })).violations
		.filter((fault) => ["serious", "critical"].includes(fault.impact))
		.flatMap((fault) => fault.nodes.map((node) => fault.id + ": " + node.html + "\n" + node.failureSummary))`)
	for _, fault := range faults {
		p.t.Error("axe-core: " + fault)
	}
}
