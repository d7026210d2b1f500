// Package rouge counts what a summary shares with a reference (Lin 2004), for scoring and for training labels.
//
// It has a tokenizer and a stemmer of its own, because a score is comparable with published ones only
// if it sees the same words as they did.
package rouge

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Vocabulary numbers words, so that the texts that it has read can be compared.
// The zero value is ready to use. It is not safe for concurrent use.
type Vocabulary struct {
	// Stem makes words with the same stem one token. Set it before the first use.
	Stem bool

	words, stems map[string]int32
}

// Tokens returns a number for each run of ASCII letters and digits in text. Case is ignored,
// and an accented letter is not ASCII however it is written.
func (v *Vocabulary) Tokens(text string) []int32 {
	if v.words == nil {
		v.words, v.stems = map[string]int32{}, map[string]int32{}
	}
	var tokens []int32
	for word := range strings.FieldsFuncSeq(strings.ToLower(norm.NFC.String(text)), separates) {
		token, ok := v.words[word]
		if !ok {
			token = v.add(word)
		}
		tokens = append(tokens, token)
	}
	return tokens
}

func (v *Vocabulary) add(word string) int32 {
	word = strings.Clone(word) // or the map would keep the whole text alive
	stem := word
	if v.Stem {
		stem = Stem(word)
	}
	token, ok := v.stems[stem]
	if !ok {
		token = int32(len(v.stems))
		v.stems[stem] = token
	}
	v.words[word] = token
	return token
}

func separates(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }

// HasTokens reports whether text has anything that ROUGE counts.
func HasTokens(text string) bool {
	return strings.ContainsFunc(norm.NFC.String(text), func(r rune) bool { return !separates(unicode.ToLower(r)) })
}

// Cut returns text up to the end of its nth run of non-space characters. Zero means no limit.
func Cut(text string, n int) string {
	inWord := false
	for i, r := range text {
		space := unicode.IsSpace(r)
		if inWord && space {
			if n--; n == 0 {
				return text[:i]
			}
		}
		inWord = !space
	}
	return text
}
