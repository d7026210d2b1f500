package uitest

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// copyAll selects all, and returns the length of what a copy would take.
func (p tab) copyAll() (length int) {
	p.t.Helper()
	p.Run(&length, `(box) => {
		const field = document.querySelector(box), clipboardData = new DataTransfer();
		field.select();
		field.dispatchEvent(new ClipboardEvent("copy", { clipboardData, cancelable: true }));
		return (window.all = clipboardData.getData("text/plain")).length;
	}`, textBox)
	return length
}

func TestBook(t *testing.T) {
	p := open(t)
	p.use("lead")
	var length int
	p.Run(&length, `(box) => {
		const paragraph = (i) => "Passage " + i + " opens at the café by the weir. " + "The river runs past the old mill and under the bridge. ".repeat(9);
		const field = document.querySelector(box), data = Array.from({ length: 10_000 }, (_, i) => paragraph(i)).join("\n\n");
		field.focus();
		field.dispatchEvent(new InputEvent("beforeinput", { cancelable: true, inputType: "insertFromPaste", data }));
		return data.length;
	}`, textBox)
	p.shows(".saving", "1,080,000 words")
	const isSmall = `(box) => document.querySelector(box).value.length < 50_000 && document.querySelectorAll("*").length < 1000 &&
		document.querySelector(box).value === [...document.querySelectorAll(".editor .sheet-lines > div")].map((e) => e.textContent).join("\n")`
	p.Until(isSmall, textBox)
	p.shows(".editor", "Passage 0 ")

	// The line in the middle of the view keeps its place while the window moves under it.
	var drift float64
	p.Run(&drift, `async () => {
		const box = document.querySelector(".editor"), frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
		const lines = () => [...box.querySelectorAll(".sheet-lines > div")].filter((e) => e.textContent);
		box.scrollTop = box.scrollHeight / 2;
		await frame();
		let drift = 0;
		for (let i = 0; i < 25; i++) {
			const line = lines().find((e) => e.getBoundingClientRect().top > 500), { top } = line.getBoundingClientRect();
			box.scrollTop += 300;
			await frame();
			drift = Math.max(drift, Math.abs(lines().find((e) => e.textContent === line.textContent).getBoundingClientRect().top - top + 300));
		}
		return drift;
	}`)
	if drift > 2 {
		t.Errorf("a line jumped by %v pixels", drift)
	}
	p.shows(".editor", "Passage 5020 ")
	p.Until(isSmall, textBox)

	// Typing goes to the caret, which was left at the end.
	p.Keyboard.MustType(input.KeyX, input.KeyY)
	p.shows(".editor", "bridge. xy")
	p.command(input.Home)
	p.Keyboard.MustType(input.KeyA, input.Enter, input.Enter)
	p.shows(".editor", "Passage 0 ")
	if got := p.copyAll(); got != length+5 {
		t.Errorf("the text has %d characters, want %d", got, length+5)
	}
	p.Until(`() => all.startsWith("a\n\nPassage 0 ") && all.endsWith("xy")`)

	// Replacing all of it can be undone.
	p.Keyboard.MustType(input.KeyQ)
	p.holds(textBox, "q")
	p.click("Undo")
	p.shows(".saving", "from 1,080,00")
	p.MustElement(textBox).MustFocus()
	p.command(input.End)
	p.shows(".editor", "Passage 9999 ")
	sentence := p.summary()[1]
	p.click(sentence)
	p.wantCurrent(sentence)

	// The clipboard takes and gives the whole.
	p.MustElement(textBox).MustFocus()
	p.command(input.KeyA)
	p.command(input.KeyX)
	p.holds(textBox, "")
	p.command(input.KeyV)
	p.shows(".saving", "from 1,080,00")
	p.Until(isSmall, textBox)
	p.start()
	if got := p.copyAll(); got != length+5 {
		t.Errorf("after a reload the text has %d characters, want %d", got, length+5)
	}
}
