package features

import (
	"strings"

	"github.com/pith/pith/core/internal/text"
)

var (
	articles       = text.NewSet(`a an the your`)
	irregularPasts = text.NewSet(`became began broke brought came caught chose drew drove fell felt fought found gave got grew heard held hit
		kept knew led left lost made meant met paid put ran rose sat saw sent sold spent spoke stood struck thought threw told took went won wrote`)
	// imperatives are how a manual's sentences open.
	imperatives = text.NewSet(`add apply ask avoid build call change check choose click close configure connect consider contact copy create
		define delete disable download drag drink drop eat edit enable ensure enter follow give go import include install keep leave
		load log look make move open pass paste pick place press put read remember remove replace restart return run save select send
		set sign specify start stay stop switch take talk tap tell try turn type update upgrade use visit wait wash write`)
	// clauseWords are verbs, or seldom stand without one.
	clauseWords = text.NewSet(`always am are can cannot could did do does get had has have he i is let may might must never please re s said says
		she should they was we were will would you`)
	// signposts name a part of the document that a summary will not have, when a number follows.
	signposts   = text.NewSet(`appendix chapter eq equation fig figs figure figures section sections table tables`)
	neighbourly = text.NewSet(`following last next preceding previous subsequent this`)
)

// A diction counts what the words of a sentence show, after any speaker's label.
type diction struct {
	words, content int
	hesitations    int  // "um", notes such as "{laughs}", and stammers
	doubled        bool // as where a heading has run into a sentence that opens with it
	verb           bool // one of the words looks like a verb, or is a sign of one
	trailing       bool // no verb comes before a last ", which" or ", who"
	signpost       int  // how far in the first one ends, or 0
}

// A window is a word with those on either side, which may be empty.
type window struct{ before, word, after string }

func (s *Sheet) readDiction(sentence *text.Sentence, f *surface) diction {
	const longWord = 6
	start := s.labelLength(sentence)
	said := sentence.Tokens[start:]
	d := diction{words: len(said), content: -f.notes, hesitations: f.notes}
	// The verb is looked for only where its lack would count.
	relative := f.commas == 1 && strings.Contains(sentence.Text, ", wh")
	d.verb = s.Text.Foreign || len(said) >= shortLine && !relative
	plural, w := false, window{after: s.form(sentence, start)}
	for k, id := range said {
		w = window{w.word, w.after, s.form(sentence, start+k+1)}
		if !d.verb {
			d.trailing = d.trailing || relative && k > 0 && (w.word == "which" || w.word == "who")
			d.verb = clauseWords[w.word] || w.word == "it" && k < 3 || strings.HasSuffix(w.word, "n't")
		}
		if s.Text.Words[id].Stop {
			d.verb = d.verb || strings.Contains(w.word, "'")
			stammer := w.word == w.before && w.word != "had" && w.word != "that" || k > 2 && id == said[k-2] && said[k-1] == said[k-3]
			if stammer || w.word == "um" || w.word == "uh" {
				d.hesitations++
			}
			continue
		}
		d.content++
		d.doubled = d.doubled || w.word == w.before && len(w.word) >= longWord
		if !d.verb {
			d.verb = w.mayBeVerb(k, plural) && !strings.Contains(sentence.Text, "-"+w.word) // but "exercise-induced"
			plural = plural || endsInS(w.word) || oddPlurals[w.word]
		}
		if d.signpost == 0 && w.word == "following" && w.before == "the" && !f.colon && (w.after == "" || text.IsStop(w.after)) {
			d.signpost = 1 // wherever it stands, the sentence is all about what is missing
		} else if d.signpost == 0 && (w.word[0] <= '9' && signposts[w.before] || w.word == "section" && neighbourly[w.before]) {
			d.signpost = k
		}
	}
	return d
}

// mayBeVerb reports whether a content word, the k-th of its sentence, could be the verb, given whether
// a plural has come before.
func (w window) mayBeVerb(k int, plural bool) bool {
	if articles[w.before] || prepositions[w.before] || w.before == "and" || w.before == "or" || strings.HasSuffix(w.word, "ing") {
		return false
	}
	return k == 0 && imperatives[w.word] && w.after != "of" ||
		k > 0 && (strings.HasSuffix(w.word, "ed") || irregularPasts[w.word]) ||
		k > 0 && endsInS(w.word) && w.after != "and" && w.after != "of" && w.after != "or" || // "a dog barks"
		plural || // "dogs often bark"
		articles[w.after] // "feed the dog"
}

// endsInS reports whether a word could be a plural, or a verb in the third person.
func endsInS(word string) bool {
	n := len(word)
	return n > 3 && word[n-1] == 's' && !strings.ContainsRune("siu'", rune(word[n-2]))
}
