package draft

import (
	"strings"
	"unicode"

	"github.com/pith/pith/app/wire"
)

// HasLayout reports whether pasted markup has any layout that its plain text would lose.
func HasLayout(markup string) bool {
	for tag := range strings.SplitSeq(markup, "<") {
		switch name := tag[:max(0, strings.IndexAny(tag, "> \t\r\n"))]; strings.ToLower(name) {
		case "h1", "h2", "h3", "h4", "h5", "h6", "li", "figcaption":
			return true
		}
	}
	return false
}

// isBinary reports whether a paste is the bytes of some file. Prose may have a stray control character.
func isBinary(text string) bool {
	const enough = 4096
	odd, all := 0, 0
	for _, r := range text[:min(len(text), enough)] {
		if all++; r == unicode.ReplacementChar || unicode.IsControl(r) && !unicode.IsSpace(r) {
			odd++
		}
	}
	return odd > 8 && 10*odd > all
}

// Covers reports whether an outline holds enough of a plain paste to take its place.
func Covers(outline, plain string) bool {
	letters := func(text string) (n int) {
		for _, r := range text {
			if unicode.IsLetter(r) {
				n++
			}
		}
		return n
	}
	return outline != "" && 10*letters(outline) >= 8*letters(plain)
}

// Outline writes a document as plain text that still shows its layout, to the reader and to the splitter.
func Outline(doc wire.Document) string {
	var out strings.Builder
	var last wire.Kind
	for _, b := range doc.Blocks {
		switch {
		case last == "":
		case last == wire.KindItem && b.Kind == wire.KindItem:
			out.WriteString("\n")
		default:
			out.WriteString("\n\n")
		}
		switch text := doc.Text[b.Start:b.End]; b.Kind {
		case wire.KindHeading:
			out.WriteString("# " + strings.Join(strings.Fields(text), " "))
		case wire.KindItem:
			out.WriteString("- " + strings.Join(strings.Fields(text), " "))
		case wire.KindAside:
			out.WriteString("```\n" + text + "\n```")
		default:
			out.WriteString(text)
		}
		last = b.Kind
	}
	return out.String()
}
