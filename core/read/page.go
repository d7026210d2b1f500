package read

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	readability "codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/pith/pith/core"
)

// readPage reads the article in a saved web page, or all of a page in which finding it would take minutes.
func readPage(source string) (core.Document, error) {
	root, err := parseHTML(source)
	if err != nil {
		return core.Document{}, err
	}
	prune(root, isFurniture)
	whole := htmlBlocks(root)
	switch size := textSize(whole); {
	case size == 0:
		return core.Document{}, errors.New("the page has no text; if a script writes it, save the page from a browser")
	case size > core.MaxTextBytes:
		return core.Document{}, errTextSize
	}
	if searchCost(root, 0) > maxSearch {
		return assemble("", whole), nil
	}
	dropTitleIDs(root)
	parser := readability.NewParser()
	article, err := parser.ParseAndMutate(root, nil)
	if err != nil || article.Node == nil {
		return assemble(article.Title(), whole), err
	}
	return assemble(article.Title(), withHeadline(htmlBlocks(article.Node), whole, article.Title())), nil
}

// isFurniture reports whether the page itself says that n is not its content.
func isFurniture(n *html.Node) bool {
	switch attribute(n, "role") {
	case "navigation", "banner", "contentinfo", "search":
		return true
	}
	// This is how LibreOffice saves a running head or foot.
	if title := attribute(n, "title"); n.DataAtom == atom.Div && (title == "header" || title == "footer") {
		return true
	}
	return n.DataAtom == atom.Nav || n.DataAtom == atom.Footer
}

// dropTitleIDs removes the ids that site generators make of headings. Readability takes an id for the role of
// its element, and would drop a section called "Related work" or "Social history".
func dropTitleIDs(root *html.Node) {
	letters := func(s string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, s)
	}
	for n := range root.Descendants() {
		if kind, _ := blockKind(n, core.KindParagraph); kind != core.KindHeading {
			continue
		}
		if title := letters(verbatim(n)); title != "comments" {
			for _, named := range []*html.Node{n, n.Parent} {
				named.Attr = slices.DeleteFunc(named.Attr, func(a html.Attribute) bool { return a.Key == "id" && letters(a.Val) == title })
			}
		}
	}
}

// withHeadline puts back the heading that Readability drops for repeating the title.
func withHeadline(article, whole []block, title string) []block {
	isHeadline := func(b block) bool {
		return b.Kind == core.KindHeading && strings.Contains(title, b.text) && 3*len(b.text) >= len(title)
	}
	if i := slices.IndexFunc(whole, isHeadline); i >= 0 && !slices.ContainsFunc(article, isHeadline) {
		return slices.Insert(article, 0, whole[i])
	}
	return article
}

func textSize(blocks []block) int {
	size := 0
	for _, b := range blocks {
		size += len(b.text)
	}
	return size
}
