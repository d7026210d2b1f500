package features

import (
	"strings"

	"github.com/pith/pith/core/internal/text"
)

var (
	auxiliaries = text.NewSet(`also are can can't cannot could couldn't did didn't do does doesn't don't had has hasn't have is isn't
		may might must often said says should still then was wasn't were weren't will won't would`)
	honorifics = text.NewSet(`dr miss mr mrs ms prof`)
)

// A phrasing is a sentence with the capitals and pauses of its words.
type phrasing struct {
	*View
	index    int
	sentence *text.Sentence
	marks    []text.Mark
	start    int // the first word after a speaker's label and fillers
}

func (v *View) phrasing(i int) phrasing {
	sentence := &v.Text.Sentences[i]
	return phrasing{v, i, sentence, v.marksOf(i), v.firstSaid(sentence)}
}

func (p *phrasing) word(k int) string { return p.form(p.sentence, k) }

// content reports whether there is a k-th word, and it is no stop word.
func (p *phrasing) content(k int) bool {
	return k >= 0 && k < len(p.marks) && !p.Text.Words[p.sentence.Tokens[k]].Stop
}

// named reports whether the k-th word may be a name.
func (p *phrasing) named(k int) bool { return p.content(k) && p.marks[k].Capital }

// joined reports whether the k-th word carries on a name that the word before it is part of.
func (p *phrasing) joined(k int) bool {
	return k > 0 && p.named(k) && p.marks[k-1].Capital && len(p.word(k-1)) == 1 ||
		p.named(k) && p.named(k-1) && (!p.marks[k].Paused || honorifics[p.word(k-1)])
}

// subject returns where the subject is likely to start: after an opening phrase and its comma, if there is one.
func (p *phrasing) subject() int {
	const longestPhrase = 16
	first := p.word(p.start)
	modifier := strings.HasSuffix(first, "ing") || strings.HasSuffix(first, "ed") || strings.HasSuffix(first, "ly")
	if articles[first] || p.named(p.start) && !modifier {
		return p.start
	}
	for k := p.start + 1; k < min(len(p.marks), p.start+longestPhrase); k++ {
		word, mark := p.word(k), p.marks[k]
		if mark.Paused && !mark.Quoted && !mark.Bracketed && (word == "the" || personalPronouns[word] || p.named(k)) {
			return k
		}
	}
	return p.start
}

// verbAt reports whether the k-th word, which follows a noun, looks like its verb rather than one more noun.
func (p *phrasing) verbAt(k int) bool {
	word, next := p.word(k), p.word(k+1)
	switch {
	case auxiliaries[word], irregularPasts[word]:
		return true
	case !p.content(k) || p.marks[k].Paused || auxiliaries[next] && next != "then":
		return false
	case strings.HasSuffix(word, "ed"):
		return next != "by" && next != "in" && next != "for" && !strings.HasSuffix(word, "eed")
	}
	return endsInS(word) && next != "of" && next != "and" && next != "for" && next != "in" && !strings.HasSuffix(next, "ed")
}
