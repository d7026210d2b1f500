package features

import "slices"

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
