package text

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Words calls yield with each word of s, in lower case and in Unicode's compatibility form.
// Documents, queries and training corpora all pass through it, so their words always agree.
//
// Hyphens part words. An inner apostrophe or ampersand, the stops of "U.K." and the marks inside
// "1,200.50" do not. A closing 's is dropped. In a script without spaces each letter is a word.
func Words(s string, yield func(word string)) {
	var t tokenizer
	for t.reset(s); t.next(); {
		yield(string(t.word))
	}
}

// A tokenizer walks over the words of a string without allocating.
type tokenizer struct {
	s    string
	end  int    // of the current word in s
	word []byte // the current word, normalized; valid until the next call
}

func (t *tokenizer) reset(s string) { t.s, t.end = s, 0 }

// folded maps an ASCII letter or digit to its lower case, and any other byte to 0.
var folded = func() (table [256]byte) {
	for _, c := range []byte("0123456789abcdefghijklmnopqrstuvwxyz") {
		table[c] = c
		table[unicode.ToUpper(rune(c))] = c
	}
	return table
}()

func (t *tokenizer) next() bool {
	s, i, word, ascii := t.s, t.end, t.word[:0], true
scan:
	for i < len(s) {
		if c := folded[s[i]]; c != 0 {
			word = append(word, c)
			i++
			continue
		}
		r, size := rune(s[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s[i:])
		}
		switch {
		case r >= utf8.RuneSelf && isWordRune(r):
			if unspaced(r) {
				if len(word) == 0 {
					word, ascii = append(word, s[i:i+size]...), false
					i += size
				}
				break scan
			}
			word, ascii = utf8.AppendRune(word, unicode.ToLower(r)), false
		case len(word) == 0:
		case r == ' ':
			break scan
		case invisible(r):
		case r >= utf8.RuneSelf && unicode.IsMark(r):
			word, ascii = utf8.AppendRune(word, r), false
		case joins(word, r, s[i+size:]):
			if r == '’' {
				r = '\''
			}
			word = append(word, byte(r))
		default:
			break scan
		}
		i += size
	}
	if !ascii && !norm.NFKC.IsNormal(word) {
		word = bytes.ToLower(norm.NFKC.Bytes(word))
	}
	if n := len(word); n > 2 && word[n-2] == '\'' && word[n-1] == 's' {
		word = word[:n-2]
	}
	t.end, t.word = i, word
	return len(word) > 0
}

// joins reports whether mark, standing between word and rest, is inside a word.
func joins(word []byte, mark rune, rest string) bool {
	if rest == "" {
		return false
	}
	last, next := word[len(word)-1], rest[0]
	switch mark {
	case '\'', '’', '&':
		return folded[next] != 0
	case ',':
		return isDigit(last) && isDigit(next)
	case '.':
		if isDigit(last) || folded[next] == 0 {
			return isDigit(last) && isDigit(next)
		}
		oneLetter := len(word) == 1 || word[len(word)-2] == '.'
		return oneLetter && !isDigit(next) && (len(rest) == 1 || folded[rest[1]] == 0)
	}
	return false
}

// lettersPerWord is about the length of a word in Thai and its neighbours.
const lettersPerWord = 4

// CountWords counts the runs of non-space characters in s. In Chinese and Japanese each character
// is a word, as word processors have it, and in Thai, Lao, Khmer and Burmese every four letters are.
func CountWords(s string) int {
	count, spaced := 0, 1
	for i := range len(s) {
		c := int(s[i])
		if c >= 0x7F {
			return countAnyWords(s)
		}
		space := (c - '!') >> 8 & 1 // without a branch, which would be mispredicted at every word
		count += spaced &^ space
		spaced = space
	}
	return count
}

func countAnyWords(s string) int {
	count, inWord, letters := 0, false, 0
	for _, r := range s {
		switch {
		case isSpace(r):
			inWord, letters = false, 0
		case r >= firstUnspaced && unspaced(r):
			if r >= firstIdeographic || letters%lettersPerWord == 0 {
				count++
			}
			inWord = true
			letters++
		case !inWord:
			count++
			inWord = true
		}
	}
	return count
}
