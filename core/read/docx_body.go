package read

import (
	"encoding/xml"
	"strings"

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

// propertyKind returns what a list number or an outline level makes of a paragraph, if anything.
func propertyKind(e xml.StartElement) core.Kind {
	const noList, bodyLevel = "0", "9"
	switch value := xmlAttribute(e, "val"); {
	case e.Name.Local == "numId" && value != noList:
		return core.KindItem
	case e.Name.Local == "outlineLvl" && value != bodyLevel:
		return core.KindHeading
	}
	return ""
}

// wordStyles gathers from styles.xml what kind of block each style makes.
type wordStyles struct {
	byID map[string]*wordStyle
	open *wordStyle
}

type wordStyle struct {
	kind    core.Kind
	basedOn string
}

func (s *wordStyles) take(token xml.Token) {
	e, ok := token.(xml.StartElement)
	switch {
	case !ok:
	case e.Name.Local == "style":
		s.open = new(wordStyle)
		s.byID[xmlAttribute(e, "styleId")] = s.open
	case s.open == nil:
	case e.Name.Local == "name":
		s.open.kind = namedKind(xmlAttribute(e, "val"))
	case e.Name.Local == "basedOn":
		s.open.basedOn = xmlAttribute(e, "val")
	case s.open.kind == "" || s.open.kind == core.KindItem && e.Name.Local == "outlineLvl":
		if kind := propertyKind(e); kind != "" {
			s.open.kind = kind
		}
	}
}

func (s *wordStyles) kind(id string) core.Kind {
	const longestChain = 16 // a damaged file may base a style on itself
	for range longestChain {
		style := s.byID[id]
		if style == nil {
			style = &wordStyle{kind: namedKind(id)}
		}
		if style.kind != "" {
			return style.kind
		}
		id = style.basedOn
	}
	return core.KindParagraph
}

// namedKind knows the built-in styles of Word, LibreOffice and pandoc, whose names are not translated in the file.
func namedKind(name string) core.Kind {
	switch strings.TrimRight(strings.ToLower(strings.ReplaceAll(name, " ", "")), "0123456789") {
	case "heading", "title", "subtitle", "tocheading":
		return core.KindHeading
	case "listbullet", "listnumber":
		return core.KindItem
	case "caption", "toc", "contents", "bibliography", "sourcecode", "code", "preformattedtext", "htmlpreformatted", "author", "date":
		return core.KindAside
	}
	return ""
}
