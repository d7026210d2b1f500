package train

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/lines"
	"github.com/pith/pith/core/internal/text"
)

// A Lexicon links words that belong together, such as synonyms.
type Lexicon struct {
	vocabulary vocabulary // its counts are zero
	links      [][]int32
}

// ReadLexicon reads lines of a word and then the words related to it, separated
// by spaces, tabs, commas or semicolons. Links go both ways. Entries of several
// words, and lines that start with #, are left out.
func ReadLexicon(r io.Reader) (*Lexicon, error) {
	l := &Lexicon{vocabulary: vocabulary{ids: map[string]int32{}}}
	err := lines.Each(r, func(_ int, line string) error {
		entries := lexiconEntries(line)
		if len(entries) < 2 || line[0] == '#' {
			return nil
		}
		head := oneWord(entries[0])
		for _, entry := range entries[1:] {
			if word := oneWord(entry); head != "" && word != "" && word != head {
				i, j := l.number(head), l.number(word)
				l.links[i], l.links[j] = append(l.links[i], j), append(l.links[j], i)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(l.links) == 0 {
		return nil, errors.New(`the lexicon links no words: expected lines such as "harbour port haven"`)
	}
	for i := range l.links {
		slices.Sort(l.links[i])
		l.links[i] = slices.Compact(l.links[i])
	}
	return l, nil
}

func (l *Lexicon) number(word string) int32 {
	v := &l.vocabulary
	if _, ok := v.ids[word]; !ok {
		v.ids[word] = int32(len(v.words))
		v.words, v.counts, l.links = append(v.words, word), append(v.counts, 0), append(l.links, nil)
	}
	return v.ids[word]
}

// lexiconEntries splits at spaces only where a line has no other separator, so
// that "sea level" in a list with commas stays one entry.
func lexiconEntries(line string) []string {
	const separators = "\t,;|:"
	if !strings.ContainsAny(line, separators) {
		return strings.Fields(line)
	}
	entries := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
	if len(entries) == 2 && !strings.ContainsAny(line, ",;|") { // as in "harbour: port haven"
		return append(entries[:1], strings.Fields(entries[1])...)
	}
	return entries
}

// oneWord returns s as the tokenizer has it, or "" unless that is a single word.
func oneWord(s string) (word string) {
	count := 0
	text.Words(s, func(w string) { word, count = w, count+1 })
	if count != 1 {
		return ""
	}
	return word
}
