package uitest

import (
	"path/filepath"
	"testing"

	"github.com/pith/pith/internal/browsertest"
)

func TestOffline(t *testing.T) {
	files := browsertest.Files(t)
	server := browsertest.Serve(t, files)
	p := openAt(t, server.URL)
	p.control("Ready offline")
	server.Stop()
	p.start()
	p.Fill(textBox, ferry)
	p.MustElement("#source-files").MustSetFiles(tempFile(t, "bees.md", bees))
	p.shows(".file-fault", "reader")
	p.shows(region, "ferry")

	server = browsertest.Serve(t, files)
	p = openAt(t, server.URL)
	p.click("Ready offline")
	p.shows("#device", "Not stored yet")
	p.click("Download everything")
	p.shows("#device", "Every part works with no network")
	server.Stop()
	p.start()
	p.MustElement("#source-files").MustSetFiles(fixture("latex-columns.pdf"))
	p.shows(".origin", "latex-columns.pdf")

	// Each of these loads a part of its own.
	p.click("More")
	for _, choice := range [][2]string{{"#model", "news"}, {"#model", "science"}, {"#model", "medicine"}, {"#method", "rnn"}} {
		p.choose(choice[0], choice[1])
		p.summary()
	}
	p.addCorpus()
	p.click("Adapt on this machine")
	p.shows(".view", "Your pack is ready")
}

func TestUpdateIsOffered(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Files(t))
	next := t.TempDir()
	if err := browsertest.Build(next, "next"); err != nil {
		t.Fatal(err)
	}
	p := openAt(t, server.URL)
	p.control("Ready offline")
	server.Swap(browsertest.FilesIn(filepath.Join(next, "site")))
	p.Run(nil, `async () => { window.old = true; await (await navigator.serviceWorker.ready).update() }`)
	p.shows(".banners", "A new version of Pith is ready")
	p.Fill(textBox, ferry)
	p.shows(region, "ferry")
	p.Until(`() => window.old`)

	p.click("Update now")
	p.Until(`() => !window.old`)
	p.shows(region, "ferry")
	p.MustElement("#device-button").MustClick()
	p.shows("#device", "Pith next")
}
