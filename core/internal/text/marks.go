package text

import (
	"strings"
	"unicode"
)

// A Mark is what the tokenizer drops from around a word.
type Mark struct {
	Capital   bool
	Paused    bool // punctuation other than a hyphen stands before it
	Quoted    bool
	Bracketed bool
}

// AppendMarks appends the mark of each of a sentence's tokens.
func AppendMarks(marks []Mark, sentence string) []Mark {
	var t tokenizer
	var m Mark
	t.reset(sentence)
	for from := 0; t.next(); from = t.end {
		start := skip(sentence, from, func(r rune) bool { return !isWordRune(r) })
		gap := sentence[from:start]
		m.Capital, m.Paused = unicode.IsUpper(firstRune(sentence[start:])), gap != " " && gap != "-" && strings.TrimSpace(gap) != ""
		for _, r := range gap {
			switch r {
			case '"', '“', '”':
				m.Quoted = r == '“' || r == '"' && !m.Quoted
			case '(', '[', ')', ']':
				m.Bracketed = r == '(' || r == '['
			}
		}
		marks = append(marks, m)
	}
	return marks
}
