package text

import (
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// stem returns Snowball's English stem of a word of four or more bytes. Stemming is the largest single
// cost of preparing a text, so the plainest words do without the library.
func stem(word string, stemmer *snowballstem.Env) string {
	if root, ok := plainStem(word); ok {
		return root
	}
	stemmer.SetCurrent(word)
	english.Stem(stemmer)
	return stemmer.Current()
}

// plainStem returns the stem of a word that has no suffix, or only an inflection that leaves the rest as it is.
func plainStem(word string) (root string, ok bool) {
	if !mayHaveSuffix(word) {
		return word, true
	}
	if root, ok = strings.CutSuffix(word, "s"); ok {
		n := len(root)
		return root, n > 3 && isConsonant(root[n-1]) && root[n-1] != 's' && hasVowel(root[:n-1]) && !mayHaveSuffix(root)
	}
	if root, ok = strings.CutSuffix(word, "ed"); !ok {
		root, ok = strings.CutSuffix(word, "ing")
	}
	// After two different consonants, no "e" comes back and no letter is undoubled.
	n := len(root)
	return root, ok && n > 3 && isConsonant(root[n-1]) && isConsonant(root[n-2]) && root[n-1] != root[n-2] &&
		root[n-1] != 'l' && hasVowel(root) && !mayHaveSuffix(root)
}

// mayHaveSuffix reports whether word ends as one of Snowball's suffixes does, and is long enough to lose it.
func mayHaveSuffix(word string) bool {
	n := len(word)
	switch word[n-1] {
	case 's', 'e', 'y', 'i':
		return true
	}
	switch word[n-3:] {
	case "ing", "ful", "ism", "ion", "tor":
		return true
	case "ant", "ent":
		return n > 6
	}
	switch word[n-2:] {
	case "ed", "ll":
		return true
	case "al", "er", "ic":
		return n > 5
	}
	return false
}

func isConsonant(c byte) bool { return c > 'a' && c <= 'z' && strings.IndexByte("eiouy", c) < 0 }
func hasVowel(s string) bool  { return strings.ContainsAny(s, "aeiou") }
