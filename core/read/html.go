package read

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/pith/pith/core"
)

func readFragment(source string) (core.Document, error) {
	root, err := parseHTML(source)
	if err != nil {
		return core.Document{}, err
	}
	return assemble("", htmlBlocks(root)), nil
}

// parseHTML returns a tree without the parts that a reader does not see.
func parseHTML(source string) (*html.Node, error) {
	if hasTooManyTags(source) {
		return nil, errTags
	}
	root, err := html.Parse(strings.NewReader(strings.TrimPrefix(source, "\uFEFF")))
	if err != nil {
		return nil, errNesting // any string is HTML, so depth is the parser's only complaint
	}
	prune(root, isUnseen)
	return root, nil
}

// prune removes the elements under n that match.
func prune(n *html.Node, match func(*html.Node) bool) {
	for child := n.FirstChild; child != nil; {
		next := child.NextSibling
		if child.Type == html.ElementNode && match(child) {
			n.RemoveChild(child)
		} else {
			prune(child, match)
		}
		child = next
	}
}

func isUnseen(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Noframes, atom.Noembed, atom.Iframe, atom.Object,
		atom.Svg, atom.Canvas, atom.Audio, atom.Video, atom.Select, atom.Textarea, atom.Button, atom.Rt, atom.Rp, atom.Annotation:
		return true
	case atom.Html, atom.Body: // often hidden until a script has run
		return false
	case atom.Sup: // a footnote's mark, where an exponent would be no link
		return n.Parent.DataAtom == atom.A || n.FirstChild != nil && n.FirstChild.DataAtom == atom.A
	case atom.A: // the permalink that site generators add to a heading
		if c := n.FirstChild; c != nil && c == n.LastChild && slices.Contains([]string{"#", "¶", "§", "🔗"}, c.Data) {
			return true
		}
	}
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return a.Key == "hidden" && a.Val != "until-found" ||
			a.Key == "style" && strings.Contains(strings.ReplaceAll(a.Val, " ", ""), "display:none")
	})
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func htmlBlocks(root *html.Node) []block {
	var f flow
	f.walk(root, core.KindParagraph, false)
	f.end(core.KindParagraph)
	return f.blocks
}

// walk adds n, which stands in a block of the given kind.
func (f *flow) walk(n *html.Node, kind core.Kind, bold bool) {
	switch {
	case n.Type == html.TextNode:
		f.write(kind, n.Data, bold)
		return
	case n.DataAtom == atom.Head:
		return
	case n.DataAtom == atom.Br:
		f.lineBreak()
		return
	case n.DataAtom == atom.Pre:
		f.end(kind)
		f.add(core.KindAside, verbatim(n))
		return
	}
	inner, isBlock := blockKind(n, kind)
	if isBlock {
		f.end(kind)
	}
	start := len(f.blocks)
	// Google Docs wraps all that is copied in a <b> that it styles as normal.
	bold = bold || n.DataAtom == atom.Strong || n.DataAtom == atom.B && !strings.Contains(attribute(n, "style"), "normal")
	for child := range n.ChildNodes() {
		f.walk(child, inner, bold)
	}
	if isBlock {
		f.end(inner)
	}
	if n.DataAtom == atom.Tr {
		f.foldRow(start)
	}
}

// blockKind returns the kind of the text in n, and whether n makes a block of its own.
func blockKind(n *html.Node, outer core.Kind) (kind core.Kind, isBlock bool) {
	switch n.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Summary:
		kind = core.KindHeading
	case atom.Li, atom.Dt:
		kind = core.KindItem
	case atom.Figcaption, atom.Caption, atom.Nav, atom.Address:
		kind = core.KindAside
	case atom.Article, atom.Aside, atom.Blockquote, atom.Center, atom.Dd, atom.Details, atom.Dialog, atom.Div, atom.Dl,
		atom.Fieldset, atom.Figure, atom.Footer, atom.Form, atom.Header, atom.Hgroup, atom.Hr, atom.Legend, atom.Main,
		atom.Menu, atom.Ol, atom.P, atom.Section, atom.Table, atom.Td, atom.Th, atom.Tr, atom.Ul:
		kind = outer
	default:
		return outer, false
	}
	if outer == core.KindAside || isNotes(n) {
		kind = core.KindAside
	}
	return kind, true
}

// isNotes matches footnotes and references as site generators, LibreOffice and Word mark them.
func isNotes(n *html.Node) bool {
	role, id := attribute(n, "role"), strings.TrimRight(attribute(n, "id"), "0123456789")
	return role == "doc-endnotes" || role == "doc-bibliography" || n.DataAtom == atom.Div && (id == "sdfootnote" || id == "ftn")
}

// verbatim returns the text under n with its line breaks.
func verbatim(n *html.Node) string {
	var text strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			text.WriteString(d.Data)
		} else if d.DataAtom == atom.Br {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
