package uitest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/pith/pith/internal/browsertest"
)

// drop drags files or folders from the desktop onto the page.
func (p tab) drop(paths ...string) {
	p.t.Helper()
	data := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		if err := (proto.InputDispatchDragEvent{Type: kind, X: 300, Y: 300, Data: data}).Call(p); err != nil {
			p.t.Fatal(err)
		}
	}
}

func TestFiles(t *testing.T) {
	p := open(t, catchCopies)
	p.use("lead")
	p.MustElement("#source-files").MustSetFiles(
		tempFile(t, "cut.docx", "PK\x03\x04 and no more"),
		tempFile(t, "bees.md", "---\ntitle: Notes\n---\n## Water\n\n"+bees),
		tempFile(t, "latin.txt", "Caf\xe9 au lait is served at the station all day."),
		fixture("latex-columns.pdf"),
	)
	p.shows(`.file:has([aria-pressed])`, "latex-columns.pdf")
	p.shows(".file:has(.file-fault)", "cut.docx")
	p.shows(".file-fault", "UTF-8")

	p.click("One by one")
	p.shows(".group-name", "latex-columns.pdf")
	p.summary()
	wantSame(t, p.texts(".group-name"), []string{"bees.md", "latex-columns.pdf"})
	p.shows(".origin", "bees.md › Water")
	p.shows(".origin", "page 1")
	p.click("Export")
	exported := p.Until(`async () => download.name + "\n" + await download.blob.text()`)
	if !strings.HasPrefix(exported, "summary.md\n## bees.md\n\n- Bees cool their hive with water. *(bees.md, Water)*\n") {
		t.Errorf("exported %q", exported)
	}
	p.MustElement(region + " ol:last-child li:last-child .quote").MustClick()
	p.shows(".file.is-shown", "latex-columns.pdf")
	p.has("#viewer mark.current")
	p.look("files")

	p.click("Remove bees.md")
	p.lacks(region, "Bees")
	p.click("Undo")
	p.shows(region, "Bees")

	folder := filepath.Dir(tempFile(t, "ferry.TXT", ferry))
	for _, name := range []string{"photo.jpg", ".hidden.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("\xff\xd8"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p.drop(folder, t.TempDir())
	p.shows(".origin", "/ferry.TXT")
	p.shows(".file-fault", "There is no text, Markdown")
	p.lacks(".file", "photo")
	p.lacks(".file", "hidden")

	before := p.summary()
	p.start()
	p.wantSummary(before)
}

func TestOneFileEditionSaysWhatItLacks(t *testing.T) {
	p := openAt(t, "file://"+filepath.Join(browsertest.Dist(t), "pith.html"))
	p.MustElement("#source-files").MustSetFiles(fixture("latex-columns.pdf"), tempFile(t, "bees.md", bees))
	p.shows(region, "Bees")
	p.shows(".file-fault", "PDF")
	p.click("Models")
	p.shows(".view", "leaves out training")
	p.shows(".view", "leaves out the news")
	p.start()
	p.shows(region, "Bees")
}
