package features

import (
	"strings"

	"github.com/pith/pith/core/internal/text"
)

var (
	// backwardOpeners tie a sentence to the one before it.
	backwardOpeners = text.NewSet(`accordingly additionally afterward afterwards also alternatively and another anyway
		because besides but consequently conversely finally further furthermore hence however indeed instead its lastly later likewise
		meanwhile moreover nevertheless next nonetheless nor or other others otherwise plus secondly similarly so
		specifically such that then therefore these thirdly this those thus whereas which yes yet again eventually ultimately either neither`)
	backwardPhrases = []string{
		"after that", "as a result", "as such", "at the same time", "by contrast", "even so", "for example", "for instance",
		"for that reason", "if not", "if so", "in addition,", "in comparison", "in contrast,", "in fact", "in other words", "in particular",
		"in that case", "in turn", "more specifically", "not only", "now,", "on the contrary", "on the other hand", "second,", "still,",
		"that way", "the former", "the latter", "the other", "the same", "the second", "third,", "to do so",
		"after all", "at least,", "at that", "by then", "the first is", "the first was", "the last is", "the last was", "the next", "the rest", "the third",
		"for,", "one of them", "one of which", "one is", "one was", "no,", "no ,", "here ", "here,", "here's", "both are", "both were", "both have", "both had", "both of", "each is", "each has", "some are", "some were", "most are", "most were", "many are", "many were",
		"in both", "in either", "in doing so", "in the end", "in response,", "in return", "in the meantime", "since then", "similar ", "to this end", "unfortunately", "what's more", "in the same",
	}
	// selfWords make "this" point at the text itself or at the present.
	selfWords = text.NewSet(`afternoon article book chapter document essay evening guide manual month morning page paper
		post report review section story study summer survey thesis tutorial week weekend winter work year`)
	// emptyItCues show that "it" stands for nothing, as in "it is hard to say".
	emptyItCues = text.NewSet(`appears clear difficult easy hard important impossible known likely necessary possible
		seems shown takes time turns unclear unlikely`)
	admonitions = text.NewSet(`caution important note tip update warning`)
	fillers     = text.NewSet(`actually ah oh ok okay uh um well yeah`)
	sayings     = text.NewSet(`added adds asked continued explained explains noted recalled said says told writes wrote`)
)

// labelLength returns how many tokens name the speaker or topic of a line such as "Ada Lind: We start."
func (s *Sheet) labelLength(sentence *text.Sentence) int {
	const longestLabel, mostWords = 32, 3
	label, _, found := strings.Cut(sentence.Text[:min(len(sentence.Text), longestLabel)], ": ")
	if n := strings.Count(label, " ") + 1; found && n <= mostWords && n < len(sentence.Tokens) {
		return n
	}
	return 0
}

// afterLabel returns a sentence without its label or an opening quotation mark.
func (s *Sheet) afterLabel(sentence *text.Sentence) string {
	said := strings.TrimLeft(sentence.Text, `"“`)
	if s.labelLength(sentence) > 0 {
		_, said, _ = strings.Cut(said, ": ")
	}
	return said
}

// carriesOn reports whether a speaker takes up a sentence that was broken off.
func (s *Sheet) carriesOn(sentence *text.Sentence) bool {
	if s.labelLength(sentence) == 0 {
		return false
	}
	said := s.afterLabel(sentence)
	return said != "" && said[0] >= 'a' && said[0] <= 'z' && !admonitions[s.form(sentence, 0)]
}

// firstSaid returns the first token after a speaker's label and fillers.
func (s *Sheet) firstSaid(sentence *text.Sentence) int {
	start := s.labelLength(sentence)
	for {
		switch word, next := s.form(sentence, start), s.form(sentence, start+1); {
		case fillers[word]:
			start++
		case word == "i" && next == "mean", word == "of" && next == "course":
			start += 2
		default:
			return start
		}
	}
}

// leans reports whether a sentence opens with a word that hangs on the sentence before it.
func (s *Sheet) leans(sentence *text.Sentence, f *surface) bool {
	if s.carriesOn(sentence) {
		return true
	}
	start, said := s.firstSaid(sentence), s.afterLabel(sentence)
	first, second := s.form(sentence, start), s.form(sentence, start+1)
	switch {
	case first == "", first == "this" && selfWords[second], first == "those" && second == "who", first == "so" && second == "far",
		(first == "next" || first == "later") && selfWords[second], first == "because" && f.commas > 0 && second != "of":
		return false
	case backwardOpeners[first], second == "then", second == "therefore", second == "thus", first == "we" && (second == "now" || second == "next"):
		return true
	case first == "it" || first == "it'll":
		return !s.isEmptyIt(sentence, start)
	}
	for _, phrase := range backwardPhrases {
		if phrase[0] == first[0] && len(said) > len(phrase) && strings.EqualFold(said[:len(phrase)], phrase) {
			return true
		}
	}
	return s.pointsBack(sentence, start) || (f.capitals == 0 || startsQuote(sentence)) && s.speakerIsPronoun(sentence)
}

// isEmptyIt reports whether the "it" at a place in a sentence stands for nothing.
func (s *Sheet) isEmptyIt(sentence *text.Sentence, at int) bool {
	const reach = 6 // words
	for k := range reach {
		if emptyItCues[s.form(sentence, at+k)] {
			return true
		}
	}
	return false
}

// pointsBack reports whether a pronoun comes before any word that it could stand for.
func (s *Sheet) pointsBack(sentence *text.Sentence, start int) bool {
	const reach = 8 // words
	content, nouns := 0, 0
	for k := start; k < min(len(sentence.Tokens), start+reach); k++ {
		w := &s.Text.Words[sentence.Tokens[k]]
		switch {
		case !w.Stop:
			content++
			// Neither "Growing up" nor "we use" names anything.
			opener := k == start && (strings.HasSuffix(w.Form, "ing") || strings.HasSuffix(w.Form, "ly") || w.Form == "overall")
			if !opener && (k == start || s.form(sentence, k-1) != "we") {
				nouns++
			}
		case w.Form == "however", nouns == 0 && (personalPronouns[w.Form] || pluralPronouns[w.Form] || w.Form == "it" && content > 0),
			w.Form == "these" && content < 4, w.Form == "this" && nouns == 0 && !selfWords[s.form(sentence, k+1)]:
			return true
		}
	}
	return false
}

// speakerIsPronoun reports whether the sentence has "he said" or the like.
func (s *Sheet) speakerIsPronoun(sentence *text.Sentence) bool {
	for k := range sentence.Tokens {
		if who := s.form(sentence, k); (who == "he" || who == "she") && sayings[s.form(sentence, k+1)] {
			return true
		}
	}
	return false
}
