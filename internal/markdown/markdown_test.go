package markdown

import (
	"html"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

func TestItemNamesItsSource(t *testing.T) {
	if got, want := Item("Oak lasts.", "mill.pdf", "The wheel", 2), "- Oak lasts. *(mill.pdf, The wheel, page 2)*\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{
		"# not a heading", "- not a list", "1999. Not a list", "3.5 metres", "<img src=x onerror=alert(1)>",
		"![a](b) and [c](d)", "*a* _b_ `c` ~~d~~", "R&D &amp; more", `C:\dir\*`, "> quoted", "---",
	} {
		var page strings.Builder
		if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(Item(text, "", "", 0)), &page); err != nil {
			t.Fatal(err)
		}
		inner := strings.TrimSuffix(strings.TrimPrefix(page.String(), "<ul>\n<li>"), "</li>\n</ul>\n")
		if strings.Contains(inner, "<") || html.UnescapeString(inner) != text {
			t.Errorf("%q renders as %q", text, inner)
		}
	}
}
