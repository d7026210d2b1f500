package pdf

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")

// clean turns glyphs into the letters that they stand for.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '\u00AD': // it is drawn, so it is at a line's end
			return '-'
		case isUnknown(r), unicode.Is(unicode.Variation_Selector, r):
			return -1
		}
		return r
	}, ligatures.Replace(text))
}

// isUnknown matches what engines give for a glyph whose font does not name it.
func isUnknown(r rune) bool {
	return r == unicode.ReplacementChar || unicode.IsControl(r) && !unicode.IsSpace(r)
}

// accents maps an accent on its own to its combining form, and the letters that it may be meant for.
// The acute leaves out s, as people type it for an apostrophe.
var accents = map[rune]struct {
	mark    rune
	letters string
}{
	'´': {'\u0301', "aeiıouycnz"}, '`': {'\u0300', "aeıou"}, '¨': {'\u0308', "aeiıouy"}, 'ˆ': {'\u0302', "aeiıou"},
	'˜': {'\u0303', "ano"}, 'ˇ': {'\u030C', "cenrsz"}, '˚': {'\u030A', "au"}, '¸': {'\u0327', "cs"},
}

// placeAccents mends "caf´e": TeX's older fonts draw an accent, and then a letter under it.
func placeAccents(text string) string {
	if !strings.ContainsAny(text, "´`¨ˆ˜ˇ˚¸") {
		return text
	}
	runes := []rune(text)
	for i := 0; i+1 < len(runes); i++ {
		accent, letter := accents[runes[i]], runes[i+1]
		opensCode := runes[i] == '`' && (i == 0 || !unicode.IsLetter(runes[i-1]))
		if opensCode || !strings.ContainsRune(accent.letters, unicode.ToLower(letter)) {
			continue
		}
		if letter == 'ı' {
			letter = 'i'
		}
		runes[i], runes[i+1] = letter, accent.mark
	}
	return norm.NFC.String(string(runes))
}
