package uitest

import (
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/internal/browsertest"
	"github.com/pith/pith/web/jobs"
)

// addCorpus gives the Models view documents in which a made-up word stands for "stream".
func (p tab) addCorpus() {
	p.t.Helper()
	p.click("Models")
	p.has("#corpus-files")
	p.drop(tempFile(p.t, "field.txt", strings.Repeat(strings.ReplaceAll(sample(p.t), "stream", "burnetix")+"\n", 12)))
	p.shows(".view", "1 document")
}

// keepAndReload keeps the new pack, and checks that after a reload it still knows its word and summarizes.
func (p tab) keepAndReload() {
	p.t.Helper()
	p.shows(".view", "Your pack is ready")
	p.Fill("#pack-name", "Rivers")
	p.click("Keep and use")
	p.stores("/data")
	p.start()
	p.click("More")
	p.shows("#model :checked", "Rivers")
	p.summary()
	p.click("Models")
	p.click("Inspect Rivers")
	p.Fill("#word", "burnetix")
	p.shows(".neighbours > :first-child", "does not know the word")
	p.shows(".neighbours > :last-child .words", ", ")
}

func TestAdaptHere(t *testing.T) {
	p := open(t, catchCopies)
	p.Fill(textBox, sample(t))
	p.click("Models")
	p.click("Adapt on this machine")
	p.shows(".view [role=alert]", "2000")
	p.lacks("button", "on the server")

	p.addCorpus()
	p.lacks(".view [role=alert]", "2000")
	p.look("models")
	p.Run(nil, `async () => {
		const button = (name) => [...document.querySelectorAll("button")].find((e) => e.textContent === name);
		button("Adapt on this machine").click();
		while (!button("Cancel")) await new Promise((done) => setTimeout(done));
		button("Cancel").click();
	}`)
	p.click("Adapt on this machine")
	p.click("burnetix")
	p.has(`section[aria-label="After: My field"] .quote`)
	p.has(`section[aria-label="Before: general"] .quote`)
	p.look("adapted")
	p.keepAndReload()

	p.Fill(`[aria-label="Rename Rivers"]`, "Streams")
	p.Run(nil, `() => document.querySelector('[aria-label="Rename Rivers"]').dispatchEvent(new Event("change"))`)
	p.click("Export Streams")
	p.click("Delete Streams")
	p.lacks(".pack", "Your own pack")
	p.MustElement("#pack-file").MustSetFiles(tempFile(t, "notes.pack", bees))
	p.shows("[role=alert]", "not imported")
	p.Run(nil, `() => {
		const transfer = new DataTransfer(), picker = document.getElementById("pack-file");
		transfer.items.add(new File([download.blob], download.name));
		picker.files = transfer.files;
		picker.dispatchEvent(new Event("change"));
	}`)
	p.control("Export Streams")
	p.stores("/data")
	p.start()
	p.click("Models")
	p.control("Export Streams")
}

func TestAdaptOnTheServer(t *testing.T) {
	queue, err := jobs.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { queue.Close() })
	server := browsertest.Serve(t, queue.Handler(browsertest.Handler(t), "sesame"))
	p := openAt(t, server.URL)
	p.Fill(textBox, sample(t))
	p.addCorpus()
	p.click("Adapt on the server…")
	p.shows("[role=alert]", "Your documents will leave this browser")
	p.Shot("consent")
	if slices.ContainsFunc(server.Requests(), func(r browsertest.Request) bool { return strings.Contains(r.Path, "api/") }) {
		t.Error("the app called the server before the reader agreed")
	}
	p.click("Send the documents")
	p.shows(".bad", "token")
	p.Fill("#token", "sesame")
	p.click("Send the documents")
	p.shows(".view", "Your pack is ready")

	// The server holds the pack until it is kept, so a reload loses nothing.
	p.start()
	p.click("Models")
	p.Fill("#token", "sesame")
	p.click("Go on")
	p.keepAndReload()
}
