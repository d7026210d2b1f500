package features

import (
	"strings"
	"unicode/utf8"

	"github.com/pith/pith/core/internal/text"
)

var (
	// announces end a sentence whose matter is still to come.
	announces = text.NewSet(`below follows`)
	// subordinators open a clause that needs another beside it.
	subordinators = text.NewSet(`although as if since though unless until when while`)
)

// shortLine is the number of words from which a sentence is trusted to be whole.
const shortLine = 14

// flaw returns how badly a sentence reads in itself. In a tidy text most sentences have a capital and a stop.
func (s *Sheet) flaw(sentence *text.Sentence, f *surface, tidy bool) float32 {
	const openingWords = 3
	words, d := len(sentence.Tokens), s.readDiction(sentence, f)
	listed := f.items >= 2 && f.items > f.commas // a list that has lost its line breaks reads poorly, but says much
	garbled := f.glued && !listed || d.doubled || 2*f.numbers > words || s.strayNumber(sentence) || sentence.Text[0] == '['
	unattributed := f.opened <= 1 && startsQuote(sentence) && mostlyQuoted(sentence.Text)
	pointer := d.signpost > 0 && d.signpost <= openingWords || s.form(sentence, 0) == "see"
	halting := d.hesitations > 1 && 12*d.hesitations > words
	switch {
	case 3*f.symbols > words:
		return junk
	case s.isFragment(sentence, f, d), tidy && s.isUntidy(sentence, f), f.last == '?', garbled, unattributed, pointer, halting:
		return Poor
	case listed, f.symbols > 0 && sentence.Position > 0, startsQuote(sentence) && words < shortLine, d.signpost > 0, 10*d.hesitations > words:
		return awkward
	}
	return 0
}

func (s *Sheet) isFragment(sentence *text.Sentence, f *surface, d diction) bool {
	const fewestWords, fewestContent = 5, 3
	short := d.words < shortLine
	return d.words < fewestWords || d.content < fewestContent || short && !d.verb ||
		short && f.commas == 0 && subordinators[s.form(sentence, s.firstSaid(sentence))] ||
		d.trailing || // "Raising the quay, which helps."
		s.carriesOn(sentence) || f.unmatched != 0 || strings.HasSuffix(sentence.Text, "}") ||
		f.last == ':' || strings.HasSuffix(sentence.Text, "e.g.") || announces[s.form(sentence, len(sentence.Tokens)-1)]
}

func (s *Sheet) isUntidy(sentence *text.Sentence, f *surface) bool {
	return f.lowerStart && !s.opensWithCode(sentence) || f.last == '…' || strings.HasSuffix(sentence.Text, "...") ||
		!f.finished() && sentence.Kind != text.Item
}

// opensWithCode reports whether a lower-case first word is likely a name from a manual, such as "npm" or "open()".
func (s *Sheet) opensWithCode(sentence *text.Sentence) bool {
	first := &s.Text.Words[sentence.Tokens[0]]
	field, _, _ := strings.Cut(sentence.Text, " ")
	return !first.Stop && (sentence.Position == 0 && s.titleCount > 0 || s.stems[first.Stem].titles > 0 ||
		strings.ContainsAny(field, "_(/") || first.Row < 0 && first.Count >= 3)
}

func startsQuote(sentence *text.Sentence) bool {
	return strings.HasPrefix(sentence.Text, `"`) || strings.HasPrefix(sentence.Text, "“")
}

// mostlyQuoted reports whether too little follows an opening quotation to name its speaker.
func mostlyQuoted(sentence string) bool {
	_, size := utf8.DecodeRuneInString(sentence)
	end := strings.IndexAny(sentence[size:], `"”`)
	if end < 0 {
		return true
	}
	words, said := 0, false
	text.Words(sentence[size+end:], func(word string) {
		words++
		said = said || sayings[word] || strings.HasSuffix(word, "ed") || endsInS(word)
	})
	return words < 3 && !said
}

// strayNumber reports whether a page or section number has run into the sentence, as in "3 The end."
func (s *Sheet) strayNumber(sentence *text.Sentence) bool {
	number, rest, _ := strings.Cut(sentence.Text, " ")
	return len(number) < 4 && strings.Trim(number, "0123456789.") == "" && rest != "" && rest[0] >= 'A' && rest[0] <= 'Z'
}
