package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pith/pith/internal/browsertest"
)

// TestReleasedSites drives the sites that scripts/check-release.sh has made.
func TestReleasedSites(t *testing.T) {
	sites, err := os.ReadDir(os.Getenv("PITH_SITES"))
	if err != nil {
		t.Skip("make check-release runs this")
	}
	for _, site := range sites {
		t.Run(site.Name(), func(t *testing.T) {
			files := browsertest.FilesIn(filepath.Join(os.Getenv("PITH_SITES"), site.Name()))
			root := browsertest.Serve(t, http.StripPrefix("/manual", files)).URL + "/manual/"
			switch site.Name() {
			case "archive", "install":
				summarizeInApp(browsertest.Open(t, root), "green")
			case "vite":
				page := browsertest.Open(t, root)
				page.Until(`() => document.querySelector("output").textContent.includes("kettle")`)
				paste(page, "#a", article)
				summaryWith(page, "#a", "gate")
				wantNoErrors(t, page)
			case "vitepress":
				driveManual(t, browsertest.Open(t, root+"kettle.html"), true)
			default:
				driveManual(t, browsertest.Open(t, root+"kettle/"), false)
			}
		})
	}
}

func driveManual(t *testing.T, page *browsertest.Page, clientRouted bool) {
	const widget = "pith-summarizer"
	follow := func(name string) {
		page.Until(`(name) => [...document.links].find((link) => link.textContent.trim() === name).click() ?? true`, name)
		page.Until(`(name) => document.querySelector("h1").textContent.includes(name)`, name)
		if !clientRouted {
			press(page, widget)
		}
	}
	press(page, widget)
	if got := summaryWith(page, widget, "fresh water"); !strings.HasSuffix(strings.TrimSpace(got), "boils.") || strings.Contains(got, "toaster") {
		t.Errorf("code or navigation is in the summary %q", got)
	}
	page.Shot("recipe-" + filepath.Base(t.Name()))
	page.Run(nil, `() => { window.sameDocument = true; }`)
	follow("toaster")
	if got := summaryWith(page, widget, "crumb tray"); strings.Contains(got, "water") {
		t.Errorf("the last page is in the summary %q", got)
	}
	follow("kettle")
	summaryWith(page, widget, "fresh water")
	page.Run(nil, `() => `+part(widget, "sentence")+`.firstChild.click()`)
	page.Until(`() => getSelection().toString() === "Fill the kettle with fresh water."`)
	if clientRouted {
		page.Until(`() => window.sameDocument`)
		page.Run(nil, `() => document.querySelector(".VPSwitchAppearance").click()`)
		page.Until(`() => getComputedStyle(` + part(widget, "frame") + `).colorScheme === "dark"`)
		page.Shot("recipe-dark")
	}
}
