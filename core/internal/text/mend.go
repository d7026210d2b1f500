package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Vocabulary knows the words of a language.
type Vocabulary interface {
	Lookup(word string) (int, bool)
}

// mend returns s as it reads: a line break or control character is one space, and a word that a
// line end broke is whole. Text on one line comes back as it is.
func mend(s string, vocabulary Vocabulary) string {
	var out []byte
	done := 0
	for i := 0; i < len(s); i++ {
		if c := s[i]; c >= ' ' && c != 0x7F && (c != 0xE2 || !isSeparator(s[i:])) {
			continue
		}
		left := strings.TrimRightFunc(s[done:i], isSpace)
		next := skip(s, i, isSpace)
		out = append(out, left...)
		last, size := utf8.DecodeLastRuneInString(left)
		first := firstRune(s[next:])
		switch head := trailingLetters(left[:len(left)-size]); {
		case last == '\u00AD':
			out = out[:len(out)-size]
		case (last == '-' || last == '‐') && head != "" && isWordRune(first):
			if tail := letters(s[next:]); tail == "and" || tail == "or" { // "pre- and post-war"
				out = append(out, ' ')
			} else if unicode.IsLower(first) && isBroken(strings.ToLower(head), tail, vocabulary) {
				out = out[:len(out)-size]
			}
		case last >= firstIdeographic && unspaced(first):
		default:
			out = append(out, ' ')
		}
		done, i = next, next-1
	}
	if done == 0 {
		return s
	}
	return string(append(out, s[done:]...))
}

func isSeparator(s string) bool {
	return strings.HasPrefix(s, "\u2028") || strings.HasPrefix(s, "\u2029")
}

func trailingLetters(s string) string {
	field := lastField(s)
	return field[len(strings.TrimRightFunc(field, unicode.IsLetter)):]
}

// isBroken tells "irri-gation" from "frost-proof": a hyphen belongs only between two words that do
// not make one.
func isBroken(head, tail string, vocabulary Vocabulary) bool {
	_, whole := vocabulary.Lookup(head + tail)
	_, headKnown := vocabulary.Lookup(head)
	_, tailKnown := vocabulary.Lookup(tail)
	return whole || !headKnown || !tailKnown
}
