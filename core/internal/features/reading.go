package features

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/text"
)

// How badly a sentence reads out of its place. References do not teach this, so it is set by rule.
const (
	junk    = 1
	Poor    = 0.6
	awkward = 0.25
)

var (
	// A sentence with one of these words is searched for the phrases of page furniture and signposts.
	furnitureWords = text.NewSet(`above advertisement below browser caption click contributed cookies copyright courtesy credit
		download email etext facebook follow getty http https image images javascript log newsletter newsletters photo
		photograph photos pictured read related poses reserved reuters seen share shown sign subscribe subscription tap transcriber video
		watch www`)
	furniturePhrases = []string{
		"described above", "described below", "listed above", "listed below", "mentioned above", "see above", "see below",
		"advertisement", "all rights reserved", "ap photo", "click here", "contributed to this", "contributed reporting",
		"(courtesy", "enable javascript", "file photo", "follow him on", "follow her on", "follow us", "getty images",
		"hide caption", "http", "image caption", "image copyright", "image credit", "(image", "(photo", "photo by",
		"photo courtesy", "photo credit", "our newsletter", "read more", "share this", "share on", "sign up for",
		"subscribe to", "tap here", "this etext", "transcriber's note", "use cookies", "uses cookies", "www.", "your browser", "©",
		"/reuters", "reuters/", "copyright 19", "copyright 20", "(pictured",
		"is seen ", "are seen ", "is shown at", "is shown during", "poses for", "poses with", "is pictured", "are pictured",
	}
	// standIns name again what an earlier sentence introduced, as in "The company has".
	standIns   = text.NewSet(`boy city company country couple firm girl group incident man move pair suspect two woman`)
	labels     = text.NewSet(`caption credit editor fig figure image photo photograph pictured read related source table video watch`)
	backMatter = text.NewSet(`acknowledgement acknowledgements acknowledgment acknowledgments bibliography comments footnotes references`)
	// clauseWords are verbs, or seldom stand without one.
	clauseWords = text.NewSet(`are can could did do does had has have he i is it may must not said she should they was we were will would you your`)
)

// judgeReading finds the sentences that would read badly in a summary.
func (s *Sheet) judgeReading(surfaces []surface) {
	t := s.Text
	suspect := make([]bool, len(t.Words))
	for id := range t.Words {
		suspect[id] = furnitureWords[t.Words[id].Form]
	}
	// A lower-case start or a missing stop is a flaw only where most sentences do better.
	careless := 0
	for i := range surfaces {
		if surfaces[i].lowerStart || !surfaces[i].finished() {
			careless++
		}
	}
	tidy := 2*careless < len(surfaces)
	afterword := false // the section is acknowledgments or the like
	quoting := false   // a quotation runs on from the sentence before
	for i := range t.Sentences {
		sentence, f := &t.Sentences[i], &surfaces[i]
		quoting = quoting && sentence.Paragraph == t.Sentences[i-1].Paragraph
		leans := quoting || f.closed > f.opened || !t.Foreign && s.leans(sentence, f)
		s.Leans[i] = leans && sentence.Position > 0
		quoting = f.opened > f.closed || quoting && f.opened == f.closed
		s.rows[i][leaning] = flag(s.Leans[i])
		s.Flaws[i] = s.flaw(sentence, f, tidy)
		if i == 0 || sentence.Heading != t.Sentences[i-1].Heading {
			afterword = sentence.Heading >= 0 && backMatter[strings.ToLower(t.Others[sentence.Heading].Text)]
		}
		if leans && sentence.Position == 0 { // what it hangs on is not there at all
			s.Flaws[i] = max(s.Flaws[i], awkward)
		}
		if afterword || slices.ContainsFunc(sentence.Tokens, func(id int32) bool { return suspect[id] }) && isFurniture(sentence.Text) {
			s.Flaws[i] = junk
		}
	}
}

// judgeScraps marks the tiny documents that share next to nothing with the rest: in a pile of saved
// pages they are cookie notices and error messages.
func (s *Sheet) judgeScraps() {
	const longest, ofTheText, ofTypical = 120, 8, 0.4
	t := s.Text
	agreement := s.column(wordAgreement)
	var typical float32
	for _, a := range agreement {
		typical += a / float32(len(agreement))
	}
	for d := range t.Titles {
		from, to := t.Starts[d], t.Starts[d+1]
		words, sum := 0, float32(0)
		for i := from; i < to; i++ {
			words, sum = words+t.Sentences[i].Length, sum+agreement[i]
		}
		if words < min(longest, t.Length/ofTheText) && sum < ofTypical*typical*float32(to-from) {
			for i := from; i < to; i++ {
				s.Flaws[i] = max(s.Flaws[i], Poor)
			}
		}
	}
}

func isFurniture(sentence string) bool {
	lower := strings.ToLower(sentence)
	return slices.ContainsFunc(furniturePhrases, func(phrase string) bool { return strings.Contains(lower, phrase) })
}

// form returns the k-th word of a sentence, or "".
func (s *Sheet) form(sentence *text.Sentence, k int) string {
	if k >= len(sentence.Tokens) {
		return ""
	}
	return s.Text.Words[sentence.Tokens[k]].Form
}

func (s *Sheet) flaw(sentence *text.Sentence, f *surface, tidy bool) float32 {
	const fewestWords, fewestContent, shortPhrase, shortLine, labelBytes = 5, 3, 7, 14, 16
	words, first := len(sentence.Tokens), s.form(sentence, 0)
	content, hesitations := -f.notes, f.notes
	said := sentence.Tokens[s.labelLength(sentence):]
	doubled := false // as where a heading has run into a sentence that opens with it
	for k, id := range said {
		if w := &s.Text.Words[id]; !w.Stop {
			content++
			doubled = doubled || k > 0 && id == said[k-1] && len(w.Form) > fewestWords
		} else if w.Form == "um" || w.Form == "uh" {
			hesitations++
		}
	}
	switch {
	case labels[first] && strings.Contains(sentence.Text[:min(len(sentence.Text), labelBytes)], ":"),
		first == "by" && words < shortLine && 2*f.capitals >= words,
		3*f.symbols > words:
		return junk
	case words < fewestWords, content < fewestContent, strings.HasSuffix(sentence.Text, "}"), 2*f.numbers > words, f.unmatched != 0, f.glued, doubled, !s.Text.Foreign && len(said) < shortPhrase && !s.mayHaveVerb(said),
		tidy && (f.lowerStart || f.last == ':' || f.last == '…' || strings.HasSuffix(sentence.Text, "...")),
		tidy && !f.finished() && (sentence.Kind != text.Item || words < shortLine && !s.mayHaveVerb(said)):
		return Poor
	case f.last == '?', f.opened <= 1 && startsQuote(sentence) && (f.closed == 0 || endsQuote(sentence)): // nobody is named as saying it
		return Poor
	case f.symbols > 0, startsQuote(sentence) && words < shortLine, s.strayNumber(sentence),
		10*hesitations > words, first == "the" && sentence.Position > 0 && standIns[s.form(sentence, 1)] && s.Text.Words[sentence.Tokens[min(2, words-1)]].Stop:
		return awkward
	}
	return 0
}

// mayHaveVerb reports whether any of the words looks like a verb or a sign of one.
func (s *Sheet) mayHaveVerb(tokens []int32) bool {
	return slices.ContainsFunc(tokens, func(id int32) bool {
		form := s.Text.Words[id].Form
		return clauseWords[form] || strings.HasSuffix(form, "ed") || strings.HasSuffix(form, "s") || strings.Contains(form, "'")
	})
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
