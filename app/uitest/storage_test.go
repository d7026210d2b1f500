package uitest

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestReloadInMidEdit(t *testing.T) {
	p := open(t)
	p.use("lexrank")
	p.Fill(question, "bicycles")
	p.MustElement(textBox).MustFocus()
	p.MustInsertText(ferry)
	p.Keyboard.MustType(input.Space, input.KeyA, input.Space)
	p.start()
	p.holds(textBox, ferry+" a ")
	p.holds(question, "bicycles")
	p.shows(region, "Bicycles")
	p.click("More")
	p.holds("#method", "lexrank")

	p.click("Clear")
	p.holds(textBox, "")
	p.click("Undo")
	p.holds(question, "bicycles")
	p.click("Clear")
	p.start()
	p.shows(".view", "There is no text yet")
	p.holds(question, "")
}

func TestTwoTabs(t *testing.T) {
	first := open(t)
	first.Fill(textBox, ferry)
	first.stores("/text")

	second := first.another()
	second.holds(textBox, ferry)
	second.Fill(textBox, bees)
	second.start()
	second.holds(textBox, bees)
	first.MustActivate()
	first.start()
	first.holds(textBox, ferry)

	// What a closed tab leaves can be opened, and the switch erases it all.
	second.MustClose()
	first.MustElement("#device-button").MustClick()
	first.shows("#device", "Bees cool their hive")
	first.look("device")
	first.click("Open")
	first.shows(region, "Bees")
	first.click("Keep nothing on this device")
	first.shows("#device", "Nothing is stored")
	first.Fill(textBox, ferry)
	first.shows(region, "ferry")
	var keys []string
	first.Run(&keys, storedKeys)
	wantSame(t, keys, []string{"keep-nothing/"})

	first.start()
	first.holds(textBox, "")
	first.Fill(textBox, bees)
	first.MustElement("#device-button").MustClick()
	first.click("Keep nothing on this device")
	first.stores("/text")
	first.start()
	first.holds(textBox, bees)
}

func TestBlockedStorage(t *testing.T) {
	p := open(t, `for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
		Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("denied", "SecurityError") } });
	}`)
	p.shows(".banners", "blocks storage")
	p.Fill(textBox, ferry)
	p.shows(region, "ferry")
}

func TestFullStorage(t *testing.T) {
	p := open(t, `const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (value, key) {
			if (window.full && key.endsWith("/text")) throw new DOMException("full", "QuotaExceededError");
			return put.call(this, value, key);
		}`)
	p.Fill(textBox, ferry)
	p.stores("/text")
	p.Run(nil, `() => { window.full = true }`)
	p.Fill(textBox, bees)
	p.shows(".banners", "storage is full")
	p.Fill(textBox, bees+" ")
	p.shows(region, "Bees")

	// What was stored before is unharmed, and saving resumes once there is room.
	other := p.another()
	other.holds(textBox, ferry)
	other.MustClose()
	p.Run(nil, `() => { window.full = false }`)
	p.Fill(question, "water")
	p.lacks(".banners", "full")
	p.start()
	p.holds(textBox, bees+" ")
}
