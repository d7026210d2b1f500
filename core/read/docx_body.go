package read

import (
	"encoding/xml"

	"github.com/pith/pith/core"
)

// A wordBody makes blocks of the tokens of document.xml.
type wordBody struct {
	flow
	styles wordStyles
	found  bool // a body, which spreadsheets and slides lack

	kind                 core.Kind // of the open paragraph
	bold, hidden, inText bool      // of the open run
	skipped              int       // how deep in an element that is left out
	rows                 []int     // the first block of each open table row
}

func (w *wordBody) take(token xml.Token) {
	switch t := token.(type) {
	case xml.StartElement:
		if w.skipped > 0 || isLeftOut(t.Name.Local) {
			w.skipped++
		} else {
			w.open(t)
		}
	case xml.EndElement:
		if w.skipped > 0 {
			w.skipped--
		} else {
			w.close(t.Name.Local)
		}
	case xml.CharData:
		if w.inText && w.skipped == 0 {
			w.text(string(t))
		}
	}
}

// isLeftOut matches what tracked changes removed, floating objects, and glosses.
func isLeftOut(element string) bool {
	switch element {
	case "del", "moveFrom", "pPrChange", "rPrChange", "drawing", "pict", "object", "Fallback", "rt":
		return true
	}
	return false
}

func (w *wordBody) open(e xml.StartElement) {
	value := xmlAttribute(e, "val")
	on := value != "0" && value != "false" && value != "off"
	switch e.Name.Local {
	case "body":
		w.found, w.kind = true, core.KindParagraph
	case "tr":
		w.rows = append(w.rows, len(w.blocks))
	case "pStyle":
		if kind := w.styles.kind(value); kind != core.KindParagraph {
			w.kind = kind
		}
	case "numId", "outlineLvl":
		if kind := propertyKind(e); kind != "" && (w.kind == core.KindParagraph || w.kind == core.KindItem) {
			w.kind = kind
		}
	case "r":
		w.bold, w.hidden = false, false
	case "b":
		w.bold = on
	case "vanish":
		w.hidden = on
	case "t":
		w.inText = true
	case "tab":
		w.text(" ")
	case "noBreakHyphen":
		w.text("-")
	case "br", "cr":
		w.lineBreak()
	}
}

func (w *wordBody) text(s string) {
	if w.found && !w.hidden {
		w.write(w.kind, s, w.bold)
	}
}

func (w *wordBody) close(element string) {
	switch element {
	case "t":
		w.inText = false
	case "p":
		w.end(w.kind)
		w.kind = core.KindParagraph
	case "tr":
		last := len(w.rows) - 1
		w.foldRow(w.rows[last])
		w.rows = w.rows[:last]
	case "body":
		w.end(w.kind)
	}
}
