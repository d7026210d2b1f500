package features

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/text"
)

var (
	personalPronouns = text.NewSet(`he he'd he'll her him his she she'd she'll`)
	pluralPronouns   = text.NewSet(`their them they they'd they'll they're they've`)
	persons          = text.NewSet(`baby boy chief child coach daughter friend girl guy head husband judge king lady man nurse official
		one person queen somebody someone son star suspect teen victim who wife witness woman`)
	personEndings = []string{"er", "or", "ist", "ian", "ant", "ent", "man", "ee"}
	oddPlurals    = text.NewSet(`children data men people police women`)
	// crowds take "they" without being plural.
	crowds = text.NewSet(`and anyone both company couple crew everybody everyone family government group many or person somebody someone
		staff team`)
	joiners      = text.NewSet(`after and as because before but for if of or since so than that to until when where which while who with`)
	prepositions = text.NewSet(`about after at before by during for from in into of on to under with`)
	// timeWords make "that day" a date, which a reader takes in their stride.
	timeWords = text.NewSet(`day days time times`)
)

// loosePronouns reports whether a "he" or "she", or else a "they", comes before any word that it could stand for.
func (p *phrasing) loosePronouns() (someone, several bool) {
	person, perhapsPerson, plural, oneClause := false, false, false, true
	for k := p.start; k < len(p.marks); k++ {
		word := strings.TrimSuffix(p.word(k), "'s")
		// What ends like "teacher" in an opening phrase is seldom its subject: "Without an answer, he".
		someone, several = personalPronouns[word] && !person && (!perhapsPerson || k == p.subject()), pluralPronouns[word] && !plural
		// The object of a lone clause is never its subject: "Only the street names remember them."
		participle := strings.HasSuffix(word, "ing") && !auxiliaries[p.word(k-1)]
		oneClause = oneClause && !joiners[word] && (k == p.start || !p.marks[k].Paused && !participle)
		someone, several = someone || oneClause && word == "him", several || oneClause && word == "them"
		if someone || several {
			return someone, several
		}
		// A sentence's first word has a capital whatever it is.
		name := p.named(k) && (k > p.start || !strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "ly"))
		plural = plural || name || crowds[word] || oddPlurals[word] || p.content(k) && endsInS(word)
		person = person || name || persons[word]
		perhapsPerson = perhapsPerson ||
			p.content(k) && slices.ContainsFunc(personEndings, func(ending string) bool { return strings.HasSuffix(word, ending) })
	}
	return false, false
}

// lastPerson returns the nearest sentence before this one that may name a person, or -1.
func (p *phrasing) lastPerson() int {
	const farthest = 4
	for j := p.index - 1; j >= p.index-min(p.sentence.Position, farthest); j-- {
		other := p.phrasing(j)
		for k, mark := range other.marks {
			word := other.word(k)
			if !mark.Quoted && (persons[word] || other.named(k) || sayings[other.word(k+1)] && other.content(k)) {
				return j
			}
		}
	}
	return -1
}

// pointsOutside reports whether a phrase such as "this hypothesis" comes before the sentence has said
// enough for it to point at.
func (p *phrasing) pointsOutside() bool {
	const enough = 5 // content words
	content, stems := 0, p.Stems(p.index)
	for k := p.start; k+1 < len(stems) && content < enough; k++ {
		word, next := p.word(k), p.word(k+1)
		switch {
		case p.content(k):
			content++
		case !p.content(k+1) || p.marks[k+1].Paused || selfWords[next] || timeWords[next] || slices.Contains(stems[:k], stems[k+1]):
		case word == "this", word == "these", word == "such", (word == "that" || word == "those") && prepositions[p.word(k-1)]:
			return true
		}
	}
	return false
}

// looseIt reports whether "it" is the subject after a short opening phrase, as in "In many ways, it is".
func (p *phrasing) looseIt() bool {
	const longestPhrase = 4
	if !prepositions[p.word(p.start)] {
		return false
	}
	for k := p.start + 1; k < min(len(p.marks), p.start+longestPhrase+1); k++ {
		if p.marks[k].Paused {
			return strings.TrimSuffix(p.word(k), "'s") == "it" && !p.isEmptyIt(p.sentence, k)
		}
	}
	return false
}

// goesOn reports whether the opening adds to what the document has said, as "We also" and "During the campaign," do.
func (p *phrasing) goesOn() bool {
	const opening = 5 // words
	for k := p.start; k < min(len(p.marks), p.start+opening); k++ {
		if word := p.word(k); word == "also" || word == "another" || word == "again" {
			return true
		}
	}
	k := p.start + 2
	return prepositions[p.word(p.start)] && p.word(p.start+1) == "the" && p.content(k) && !p.named(k) && !settings[p.word(k)] &&
		k+1 < len(p.marks) && p.marks[k+1].Paused && !p.given(p.Stems(p.index)[k])
}

// settings need no introduction after "in the" and the like.
var settings = text.NewSet(`autumn beginning evening fall future morning past spring summer winter`)
