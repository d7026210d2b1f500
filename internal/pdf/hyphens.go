package pdf

import (
	"strings"
	"unicode"
)

// A spelling holds the words that a document has whole, in lower case and with their own hyphens.
// It knows the names and jargon that a vocabulary does not.
type spelling map[string]bool

func newSpelling(lines []line) spelling {
	s := spelling{}
	for _, l := range lines {
		for word := range strings.FieldsFuncSeq(l.text, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }) {
			s[strings.ToLower(word)] = true
		}
	}
	return s
}

// join makes one text of a paragraph's lines.
func (s spelling) join(lines []line) string {
	text := []byte(lines[0].text)
	for i, l := range lines[1:] {
		before := lines[i].text
		stem, broken := strings.CutSuffix(before, "-")
		head := strings.ToLower(stem[len(strings.TrimRightFunc(stem, unicode.IsLetter)):])
		tail := strings.ToLower(l.text[:len(l.text)-len(strings.TrimLeftFunc(l.text, unicode.IsLetter))])
		switch {
		case broken && head != "" && tail != "":
			if whole, hyphenated := s[head+tail], s[head+"-"+tail]; whole == hyphenated {
				text = append(text, '\n')
			} else if whole {
				text = text[:len(text)-1]
			}
		case isUnspaced(lastRune(before)) && isUnspaced(firstRune(l.text)):
		case strings.ContainsRune("-–—/", lastRune(before)) && !strings.HasSuffix(before, " "+string(lastRune(before))):
		default:
			text = append(text, ' ')
		}
		text = append(text, l.text...)
	}
	return string(text)
}
