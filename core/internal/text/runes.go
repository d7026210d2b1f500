package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	firstUnspaced    = 0x0E00 // Thai
	firstIdeographic = 0x2E80
)

// unspaced reports whether r is a letter of a script that is written without spaces.
func unspaced(r rune) bool {
	return r >= firstUnspaced && unicode.IsLetter(r) &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// isSpace takes control characters for spaces: PDF and terminal text are strewn with them.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == 0x7F
	}
	return unicode.IsSpace(r) || r == '\uFEFF'
}

// invisible reports whether r is a soft hyphen or a joiner, which do not end a word.
func invisible(r rune) bool {
	return r == '\u00AD' || r == '\u200C' || r == '\u200D' || r == '\u2060'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isOpener(r rune) bool { return strings.ContainsRune("\"'([{*_`“‘«‹„¿¡（「『", r) }

func isCloser(r rune) bool { return strings.ContainsRune("\"')]}*_”’»›）」』】", r) }

// isStop reports whether r can end a sentence.
func isStop(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '.' || r == '!' || r == '?'
	}
	return strings.ContainsRune("…。！？｡؟۔।॥።։။។‼⁇", r)
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// skip returns the first offset from i on at which s has a rune that does not match.
func skip(s string, i int, match func(rune) bool) int {
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		if !match(r) {
			break
		}
		i += size
	}
	return i
}

// trim narrows s[start:end] to leave out the space around it.
func trim(s string, start, end int) (int, int) {
	start = skip(s[:end], start, isSpace)
	return start, start + len(strings.TrimRightFunc(s[start:end], isSpace))
}

// longestField bounds every look ahead or back, which keeps the splitter linear on any input.
const longestField = 64

// firstField returns the run of non-space characters that s starts with.
func firstField(s string) string {
	s = s[:min(len(s), longestField)]
	if i := strings.IndexFunc(s, isSpace); i >= 0 {
		return s[:i]
	}
	return s
}

// lastField returns the run of non-space characters that s ends with.
func lastField(s string) string {
	s = s[max(0, len(s)-longestField):]
	return s[len(strings.TrimRightFunc(s, func(r rune) bool { return !isSpace(r) })):]
}

// letters returns the run of letters that s starts with.
func letters(s string) string {
	return s[:skip(s[:min(len(s), longestField)], 0, unicode.IsLetter)]
}

// A Set is a list of words to look up.
type Set map[string]bool

// NewSet returns the set of the space-separated words.
func NewSet(words string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
