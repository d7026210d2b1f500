// Package prose judges a line of a document by its words alone, for the readers of all formats.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// EndsSentence reports whether s ends with a stop, before any closing quotes and brackets.
func EndsSentence(s string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(s, `"')]’”»」 `))
	return strings.ContainsRune(".!?…。！？", last)
}

// StartsLower reports whether s starts with a lower-case letter.
func StartsLower(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLower(first)
}

// IsLabel reports whether s is worded like a heading: short, and no sentence nor part of one.
func IsLabel(s string) bool {
	const mostWords, mostBytes = 14, 160
	return s != "" && len(s) <= mostBytes && strings.Count(s, " ") < mostWords && !StartsLower(s) &&
		(!EndsSentence(s) || strings.HasSuffix(s, "?")) && !strings.ContainsAny(s[len(s)-1:], ",;:-")
}

// CutMarker returns a list item without its bullet or number, and whether it had one.
func CutMarker(s string) (item string, ok bool) {
	first, size := utf8.DecodeRuneInString(s)
	// Word draws its bullets with symbol fonts, in the private use area.
	if strings.ContainsRune("•◦▪▫‣●○■□►▶✓✔", first) || first >= 0xF020 && first <= 0xF0FF {
		return strings.TrimSpace(s[size:]), true
	}
	label, item, _ := strings.Cut(s, " ")
	if item == "" || len(label) > 5 {
		return s, false
	}
	name := strings.TrimPrefix(strings.TrimRight(label, ".)"), "(")
	numbered := name != "" && strings.ContainsAny(label[len(label)-1:], ".)") &&
		(len(name) <= 2 && strings.Trim(name, "0123456789") == "" || strings.Trim(name, "ivx") == "" || len(name) == 1 && StartsLower(name))
	if numbered || len(label) == size && strings.ContainsRune("-–*·", first) {
		return item, true
	}
	return s, false
}

// IsReferencesTitle reports whether s, less its section number, is what a reference list is called.
func IsReferencesTitle(s string) bool {
	switch strings.ToLower(strings.Trim(strings.TrimLeft(s, "IVX"), "0123456789.: ")) {
	case "references", "bibliography", "works cited", "literature cited", "reference list", "references and notes", "notes and references":
		return true
	}
	return false
}
