package features

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/text"
)

// A Tie says that a sentence speaks of something as known, so that a summary must have introduced it.
type Tie struct {
	// Source is the sentence that introduces it, or -1 if none does.
	Source int
	// Weight is the share of its worth that the sentence loses without that.
	Weight float32

	sentence int
	stem     int32 // any earlier sentence with this stem serves as well as the source; or -1
	reach    reach
}

// The weights of ties. One that binds costs more than its sentence is worth, or that would be taken for
// nothing as another's introduction.
const loose, firm, binding = 0.3, 0.7, 2

// A reach says which other sentences of its document serve for a tie.
type reach int

const (
	toNone reach = iota
	toOpening
	toDocument
)

// Holds reports whether sentence j, standing earlier in a summary, gives the reader what the tie needs.
func (s *Sheet) Holds(tie Tie, j int) bool {
	opening := s.Text.Starts[s.Text.Sentences[tie.sentence].Document]
	return j < tie.sentence && (j == tie.Source || tie.reach == toOpening && j == opening || tie.reach == toDocument && j >= opening ||
		tie.stem >= 0 && slices.Contains(s.Stems(j), tie.stem))
}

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

// Ties returns what sentence i takes as known. It reads the sentence again, so it is for the few best.
func (v *View) Ties(i int) []Tie {
	var ties []Tie
	previous := Tie{Source: i - 1, Weight: binding, sentence: i, stem: -1}
	if v.Text.Sentences[i].Position == 0 {
		previous.Source = -1
	}
	if v.Text.Foreign {
		if v.leaning[i] {
			return []Tie{previous}
		}
		return nil
	}
	p := v.phrasing(i)
	someone, several := p.loosePronouns()
	if v.leaning[i] || someone || several || p.pointsOutside() || p.looseIt() {
		ties = append(ties, previous)
	}
	if someone {
		if named := p.lastPerson(); named != previous.Source {
			ties = append(ties, Tie{Source: named, Weight: binding, sentence: i, stem: -1})
		}
	}
	ties = append(ties, p.knownSubject()...)
	if p.sentence.Position > 0 && p.goesOn() {
		ties = append(ties, Tie{Source: i - p.sentence.Position, Weight: binding, sentence: i, stem: -1, reach: toDocument})
	}
	if tie, ok := p.bareSurname(); ok {
		ties = append(ties, tie)
	}
	return ties
}

var (
	// standIns name again what an earlier sentence introduced in other words, as in "The company has".
	standIns = text.NewSet(`agency attack authors bill boy case city club company country couple deal decision department father findings firm
		driver girl group idea incident industry issue man measure mother move news pair plan problem program project proposal report researchers result
		results ruling statement study suspect team town trial two victim woman`)
	// vagueModifiers leave a noun as unknown as it was.
	vagueModifiers = text.NewSet(`current entire final latest new old original present previous proposed resulting two three whole young`)
	// uniques need no introduction.
	uniques     = text.NewSet(`air body brain earth economy future government internet moon police president public sky sun truth weather world`)
	auxiliaries = text.NewSet(`also are can can't cannot could couldn't did didn't do does doesn't don't had has hasn't have is isn't
		may might must often said says should still then was wasn't were weren't will won't would`)
)

// knownSubject finds a subject such as "The study", which has nothing to say which one is meant.
func (p *phrasing) knownSubject() []Tie {
	k := p.subject()
	if p.word(k) != "the" || !p.content(k+1) || p.marks[k+1].Capital {
		return nil
	}
	k++
	bare := true
	if !p.verbAt(k+1) && p.content(k+1) && !p.marks[k+1].Capital {
		bare = vagueModifiers[p.word(k)]
		k++
	}
	if uniques[p.word(k)] || !p.verbAt(k+1) || p.given(p.Stems(p.index)[k]) {
		return nil
	}
	tie := Tie{Weight: binding, sentence: p.index, stem: p.Stems(p.index)[k], reach: toOpening}
	tie.Source = p.firstMention(tie.stem)
	if bare && standIns[p.word(k)] {
		if tie.Source < 0 && p.sentence.Position > 0 {
			tie.Source = p.index - 1
		}
		return []Tie{tie}
	}
	if p.sentence.Position == 0 {
		return nil
	}
	// A reader can guess which pain or which live feed is meant from anything else that the document says.
	guessed := tie
	guessed.reach, guessed.Weight = toDocument, firm
	if tie.Source < 0 {
		guessed.Source = p.index - p.sentence.Position
	}
	if tie.Weight = loose; bare && tie.Source >= 0 {
		return []Tie{tie, guessed}
	}
	return []Tie{guessed}
}

// firstMention returns the first sentence of the document, before this one, that has a stem; or -1.
func (p *phrasing) firstMention(stem int32) int {
	opening := p.index - p.sentence.Position
	if first := int(p.stems[stem].first); first >= opening && first < p.index {
		return first
	}
	for j := opening; j < min(p.index, opening+farthestMention); j++ {
		if slices.Contains(p.Stems(j), stem) {
			return j
		}
	}
	return -1
}

// soundMention returns the first sentence from one on that has a stem and reads well, or else that one.
func (p *phrasing) soundMention(stem int32, from int) int {
	for j := from; j < min(p.index, from+farthestMention); j++ {
		if p.Flaws[j] < Poor && slices.Contains(p.Stems(j), stem) {
			return j
		}
	}
	return from
}

// farthestMention bounds the sentences that are searched for a stem.
const farthestMention = 100

// given reports whether the reader has a stem before them already, in a title or their question.
func (v *View) given(stem int32) bool { return v.Asked(stem) || v.stems[stem].titles > 0 }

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

// bareSurname finds a name such as "Lind", where an earlier sentence has "Ada Lind", as the subject or the speaker.
func (p *phrasing) bareSurname() (Tie, bool) {
	subject, stems := p.subject(), p.Stems(p.index)
	for k := p.start; k < len(stems); k++ {
		acts := k <= p.start+1 || k == subject || sayings[p.word(k+1)] || sayings[p.word(k-1)]
		if !acts || !p.named(k) || p.joined(k) && !honorifics[p.word(k-1)] || p.joined(k+1) || p.given(stems[k]) {
			continue
		}
		first := int(p.stems[stems[k]].first)
		if first == p.index || k > 0 && p.word(k-1) == "the" {
			continue
		}
		source := p.phrasing(first)
		if at := slices.Index(p.Stems(first), stems[k]); source.joined(at) && !source.joined(at+1) && !honorifics[source.word(at-1)] {
			return Tie{Source: p.soundMention(stems[k], first), Weight: binding, sentence: p.index, stem: stems[k]}, true
		}
	}
	return Tie{}, false
}

var honorifics = text.NewSet(`dr miss mr mrs ms prof`)

// named reports whether the k-th word may be a name.
func (p *phrasing) named(k int) bool { return p.content(k) && p.marks[k].Capital }

// joined reports whether the k-th word carries on a name that the word before it is part of.
func (p *phrasing) joined(k int) bool {
	return k > 0 && p.named(k) && p.marks[k-1].Capital && len(p.word(k-1)) == 1 ||
		p.named(k) && p.named(k-1) && (!p.marks[k].Paused || honorifics[p.word(k-1)])
}
