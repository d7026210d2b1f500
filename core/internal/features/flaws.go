package features

import (
	"strings"

	"github.com/pith/pith/core/internal/text"
)

var (
	// signposts name a part of the document that a summary will not have, when a number follows.
	signposts   = text.NewSet(`appendix chapter eq equation fig figs figure figures section sections table tables`)
	neighbourly = text.NewSet(`following last next preceding previous subsequent this`)
	// subordinators open a clause that needs another beside it.
	subordinators = text.NewSet(`although as if since though unless until when while`)
	// announces end a sentence whose matter is still to come.
	announces      = text.NewSet(`following follows below`)
	articles       = text.NewSet(`a an the your`)
	irregularPasts = text.NewSet(`became began broke brought came caught chose drew drove fell felt fought found gave got grew heard held hit
		kept knew led left lost made meant met paid put ran rose sat saw sent sold spent spoke stood struck thought threw told took went won wrote`)
	// clauseWords are verbs, or seldom stand without one.
	clauseWords = text.NewSet(`am are can cannot could did do does had has have he i is it let may might must please re s said says she should
		they was we were will would you`)
)

// shortLine is the number of words from which a sentence is trusted to be whole.
const shortLine = 14

// A diction counts what the words of a sentence show, after any speaker's label.
type diction struct {
	words, content int
	hesitations    int  // "um", notes such as "{laughs}", and stammers
	doubled        bool // as where a heading has run into a sentence that opens with it
	verb           bool // one of the words looks like a verb, or is a sign of one
	signpost       int  // the place of the first, plus one
}

func (s *Sheet) readDiction(sentence *text.Sentence, f *surface) diction {
	const longWord = 6
	said := sentence.Tokens[s.labelLength(sentence):]
	d := diction{words: len(said), content: -f.notes, hesitations: f.notes, verb: s.Text.Foreign || len(said) >= shortLine}
	plural := false
	for k, id := range said {
		w := &s.Text.Words[id]
		again := k > 0 && id == said[k-1]
		if w.Stop {
			if w.Form == "um" || w.Form == "uh" || again && w.Form != "had" && w.Form != "that" || k > 2 && id == said[k-2] && said[k-1] == said[k-3] {
				d.hesitations++
			}
			d.verb = d.verb || clauseWords[w.Form] || strings.Contains(w.Form, "'")
			continue
		}
		d.content++
		d.doubled = d.doubled || again && len(w.Form) >= longWord
		d.verb = d.verb || s.mayBeVerb(said, k, plural) && !strings.Contains(sentence.Text, "-"+w.Form)
		plural = plural || endsInS(w.Form) || oddPlurals[w.Form]
		if d.signpost == 0 && k > 0 && (w.Form[0] <= '9' || w.Form == "section") {
			if before := s.Text.Words[said[k-1]].Form; w.Form[0] <= '9' && signposts[before] || w.Form == "section" && neighbourly[before] {
				d.signpost = k
			}
		}
	}
	return d
}

// mayBeVerb reports whether the k-th of the words, a content word, could be a clause's verb, given
// whether a plural has come before.
func (s *Sheet) mayBeVerb(words []int32, k int, plural bool) bool {
	form := func(k int) string {
		if k < 0 || k >= len(words) {
			return ""
		}
		return s.Text.Words[words[k]].Form
	}
	word, before, after := form(k), form(k-1), form(k+1)
	if articles[before] || prepositions[before] || before == "and" || before == "or" || strings.HasSuffix(word, "ing") {
		return false
	}
	return k > 0 && (strings.HasSuffix(word, "ed") || irregularPasts[word]) ||
		k > 1 && endsInS(word) && after != "and" && after != "of" || // "a dog barks"
		plural || // "dogs often bark"
		articles[after] // "feed the dog"
}

// flaw returns how badly a sentence reads in itself. In a tidy text most sentences have a capital and a stop.
func (s *Sheet) flaw(sentence *text.Sentence, f *surface, tidy bool) float32 {
	const openingWords = 3
	words, d := len(sentence.Tokens), s.readDiction(sentence, f)
	unattributed := f.opened <= 1 && startsQuote(sentence) && (f.closed == 0 || endsQuote(sentence))
	listed := f.items >= 2 && f.items > f.commas // a list that has lost its line breaks reads poorly, but says much
	switch {
	case 3*f.symbols > words:
		return junk
	case s.isFragment(sentence, f, d, tidy), f.glued && !listed, d.doubled, 2*f.numbers > words, s.strayNumber(sentence),
		f.last == '?', unattributed, sentence.Text[0] == '[', s.form(sentence, 0) == "see",
		d.signpost > 0 && d.signpost <= openingWords, d.hesitations > 1 && 12*d.hesitations > words:
		return Poor
	case listed:
		return awkward
	case f.symbols > 0, startsQuote(sentence) && words < shortLine, d.signpost > 0, 10*d.hesitations > words:
		return awkward
	}
	return 0
}

func (s *Sheet) isFragment(sentence *text.Sentence, f *surface, d diction, tidy bool) bool {
	const fewestWords, fewestContent = 5, 3
	switch {
	case d.words < fewestWords, d.content < fewestContent, !d.verb,
		f.unmatched != 0, strings.HasSuffix(sentence.Text, "}"), announces[s.form(sentence, len(sentence.Tokens)-1)] && f.last != '"',
		d.words < shortLine && f.commas == 0 && subordinators[s.form(sentence, s.firstSaid(sentence))]:
		return true
	case !tidy:
		return false
	}
	return f.lowerStart || f.last == ':' || f.last == '…' || strings.HasSuffix(sentence.Text, "...") || !f.finished() && sentence.Kind != text.Item
}

func startsQuote(sentence *text.Sentence) bool {
	return strings.HasPrefix(sentence.Text, `"`) || strings.HasPrefix(sentence.Text, "“")
}

func endsQuote(sentence *text.Sentence) bool {
	return strings.HasSuffix(sentence.Text, `"`) || strings.HasSuffix(sentence.Text, "”")
}

// strayNumber reports whether a page or section number has run into the sentence, as in "3 The end."
func (s *Sheet) strayNumber(sentence *text.Sentence) bool {
	number, rest, _ := strings.Cut(sentence.Text, " ")
	return len(number) < 4 && strings.Trim(number, "0123456789.") == "" && rest != "" && rest[0] >= 'A' && rest[0] <= 'Z'
}
