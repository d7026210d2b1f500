package features

import (
	"math"
	"slices"

	"github.com/pith/pith/core/internal/text"
)

var (
	// standIns name again what an earlier sentence introduced in other words, as in "The company has".
	standIns = text.NewSet(`agency attack authors bill boy case city club company country couple deal decision department father findings firm
		driver girl group idea incident industry issue man measure mother move news pair plan problem program project proposal report researchers result
		results ruling statement study suspect team town trial two victim woman`)
	// vagueModifiers leave a noun as unknown as it was.
	vagueModifiers = text.NewSet(`current entire final latest new old original present previous proposed resulting two three whole young`)
	// uniques need no introduction.
	uniques = text.NewSet(`air body brain earth economy future government internet moon police president public sky sun truth weather world`)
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
	return p.mention(stem, opening, math.MaxFloat32)
}

// mention returns the first sentence from one on, and before this one, that has a stem and a flaw below a limit; or -1.
func (p *phrasing) mention(stem int32, from int, flawLimit float32) int {
	const farthest = 100 // sentences
	for j := from; j < min(p.index, from+farthest); j++ {
		if p.Flaws[j] < flawLimit && slices.Contains(p.Stems(j), stem) {
			return j
		}
	}
	return -1
}

// given reports whether the reader has a stem before them already, in a title or their question.
func (v *View) given(stem int32) bool { return v.Asked(stem) || v.stems[stem].titles > 0 }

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
			return Tie{Source: max(p.mention(stems[k], first, Poor), first), Weight: binding, sentence: p.index, stem: stems[k]}, true
		}
	}
	return Tie{}, false
}
