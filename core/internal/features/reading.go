package features

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/text"
)

// How badly a sentence reads out of its place. References do not teach this, so it is set by rule.
const (
	junk    = 1
	poor    = 0.6
	awkward = 0.15
)

var (
	// backwardOpeners tie a sentence to the one before it.
	backwardOpeners = text.NewSet(`accordingly additionally afterward afterwards also alternatively and another anyway
		besides but consequently conversely furthermore hence however indeed instead likewise meanwhile moreover
		nevertheless nonetheless nor or otherwise plus similarly so such that then there'd therefore these this those
		thus yet`)
	backwardPhrases = []string{
		"as a result", "as such", "at the same time", "because of this", "by contrast", "even so", "for example", "for instance",
		"for that reason", "for this reason", "if not", "if so", "in addition,", "in contrast,", "in other words", "in particular",
		"in that case", "in this case", "in this way", "in turn", "on the other hand", "still,", "the former", "the latter",
		"to do so", "to do this", "to this end", "after that", "despite this", "despite that", "in fact", "specifically,",
	}
	pronouns = text.NewSet(`he he'd he'll her him his she she'd she'll their them they they'd they'll they're they've`)
	// selfWords make "this" point at the text itself or at the present.
	selfWords = text.NewSet(`afternoon article book chapter document essay evening guide manual month morning page paper
		post report review section story study summer survey thesis tutorial week weekend winter work year`)
	// emptyItCues show that "it" stands for nothing, as in "it is hard to say".
	emptyItCues = text.NewSet(`appears clear difficult easy hard important impossible known likely necessary possible
		seems shown takes time turns unclear unlikely`)

	// A sentence with one of these words is searched for the phrases of page furniture.
	furnitureWords = text.NewSet(`advertisement browser caption click contributed cookies copyright courtesy credit
		download email etext facebook follow getty http https image images javascript log newsletter newsletters photo
		photograph photos pictured read related reserved reuters share sign subscribe subscription tap transcriber video
		watch www`)
	furniturePhrases = []string{
		"advertisement", "all rights reserved", "ap photo", "click here", "contributed to this", "contributed reporting",
		"(courtesy", "enable javascript", "file photo", "follow him on", "follow her on", "follow us", "getty images",
		"hide caption", "http", "image caption", "image copyright", "image credit", "(image", "(photo", "photo by",
		"photo courtesy", "photo credit", "our newsletter", "read more", "share this", "share on", "sign up for",
		"subscribe to", "tap here", "this etext", "transcriber's note", "use cookies", "uses cookies", "www.", "your browser", "©",
		"/reuters", "reuters/", "copyright 19", "copyright 20", "(pictured",
	}
	labels      = text.NewSet(`caption credit editor fig figure image photo photograph pictured read related source table video watch`)
	backMatter  = text.NewSet(`acknowledgement acknowledgements acknowledgment acknowledgments bibliography comments footnotes references`)
	finiteVerbs = text.NewSet(`are can could did do does had has have is may must should was were will would`)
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
	for i := range t.Sentences {
		sentence := &t.Sentences[i]
		s.Leans[i] = !t.Foreign && s.leans(sentence, &surfaces[i])
		s.rows[i][leaning] = flag(s.Leans[i])
		s.Flaws[i] = s.flaw(sentence, &surfaces[i], tidy)
		if slices.ContainsFunc(sentence.Tokens, func(id int32) bool { return suspect[id] }) && isFurniture(sentence.Text) {
			s.Flaws[i] = junk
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
	const fewestWords, shortLine, labelBytes = 5, 14, 16
	words, first := len(sentence.Tokens), s.form(sentence, 0)
	hasVerb := func() bool {
		return slices.ContainsFunc(sentence.Tokens, func(id int32) bool { return finiteVerbs[s.Text.Words[id].Form] })
	}
	switch {
	case sentence.Heading >= 0 && backMatter[strings.ToLower(s.Text.Others[sentence.Heading].Text)],
		labels[first] && strings.Contains(sentence.Text[:min(len(sentence.Text), labelBytes)], ":"),
		first == "by" && words < shortLine && 2*f.capitals >= words,
		3*f.symbols > words:
		return junk
	case words < fewestWords, 2*f.numbers > words, f.unmatched != 0,
		tidy && (f.lowerStart || f.last == ':' || f.last == '…' || strings.HasSuffix(sentence.Text, "...")),
		tidy && !f.finished() && (sentence.Kind != text.Item || words < shortLine && !hasVerb()):
		return poor
	case f.last == '?', f.opened != f.closed, f.symbols > 0:
		return awkward
	}
	return 0
}

// leans reports whether a sentence opens with a word that hangs on the sentence before it.
func (s *Sheet) leans(sentence *text.Sentence, f *surface) bool {
	const opening = 6 // words
	if sentence.Position == 0 {
		return false
	}
	first, second := s.form(sentence, 0), s.form(sentence, 1)
	switch {
	case first == "this" && selfWords[second], first == "those" && second == "who", first == "so" && second == "far":
		return false
	case backwardOpeners[first], first == "its":
		return true
	case first == "it" || first == "it'll":
		for k := range opening {
			if emptyItCues[s.form(sentence, k)] {
				return false
			}
		}
		return true
	}
	for _, phrase := range backwardPhrases {
		if phrase[0] == first[0] && len(sentence.Text) > len(phrase) && strings.EqualFold(sentence.Text[:len(phrase)], phrase) {
			return true
		}
	}
	// A pronoun dangles if no content word before it could be what it stands for.
	bare := true
	for k, id := range sentence.Tokens[:min(len(sentence.Tokens), opening)] {
		w := &s.Text.Words[id]
		if !w.Stop {
			bare = false
		} else if w.Form == "however" || bare && (pronouns[w.Form] || w.Form == "these") ||
			bare && w.Form == "this" && !selfWords[s.form(sentence, k+1)] {
			return true
		}
	}
	opensQuote := strings.HasPrefix(sentence.Text, `"`) || strings.HasPrefix(sentence.Text, "“")
	return (f.capitals == 0 || opensQuote) && s.speakerIsPronoun(sentence)
}

// speakerIsPronoun reports whether the sentence has "he said" or the like.
func (s *Sheet) speakerIsPronoun(sentence *text.Sentence) bool {
	for k := range len(sentence.Tokens) - 1 {
		if who := s.form(sentence, k); who == "he" || who == "she" {
			switch s.form(sentence, k+1) {
			case "said", "says", "added", "told", "wrote", "asked":
				return true
			}
		}
	}
	return false
}
