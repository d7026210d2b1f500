package read

import (
	"encoding/xml"
	"strings"

	"github.com/pith/pith/core"
)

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
