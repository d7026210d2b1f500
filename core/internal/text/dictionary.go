package text

import (
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
)

// A Word is one distinct form in a text or a query.
type Word struct {
	Form  string
	Root  string // its stem
	Stem  int32  // index of Root among the text's stems; -1 for a query's word that the text lacks
	Row   int32  // in the vocabulary, or -1
	Count int32  // in the text's sentences
	Stop  bool
}

// A Dictionary holds the distinct words and stems of a text.
type Dictionary struct {
	Words []Word
	// Spread[stem] is the number of sentences that have the stem.
	Spread []int32
	// Foreign reports that the text is in a language that the vocabulary does not know.
	Foreign bool
	// Recognised is the share of the sentences' content words that the vocabulary has; 0 if there are none.
	Recognised float64

	stems      map[string]int32
	vocabulary Vocabulary
}

func newDictionary(words *interner, sentences []Sentence, vocabulary Vocabulary) Dictionary {
	d := Dictionary{
		Words: make([]Word, len(words.forms)), stems: make(map[string]int32, len(words.forms)), vocabulary: vocabulary,
	}
	for i, form := range words.forms {
		d.Words[i] = d.lookUp(form)
	}
	for i := range sentences {
		for _, token := range sentences[i].Tokens {
			d.Words[token].Count++
		}
	}
	d.judgeLanguage()
	stemmer := snowballstem.NewEnv("")
	for i := range d.Words {
		w := &d.Words[i]
		d.reduce(w, stemmer)
		if w.Stem < 0 {
			w.Stem = int32(len(d.stems))
			d.stems[w.Root] = w.Stem
		}
	}
	d.Spread = make([]int32, len(d.stems))
	lastIn := make([]int32, len(d.stems))
	for i := range sentences {
		for _, token := range sentences[i].Tokens {
			if stem := d.Words[token].Stem; lastIn[stem] != int32(i+1) {
				lastIn[stem] = int32(i + 1)
				d.Spread[stem]++
			}
		}
	}
	return d
}

// Parse returns the words of a query or heading, read as the text's own are.
func (d *Dictionary) Parse(s string) []Word {
	var words []Word
	stemmer := snowballstem.NewEnv("")
	Words(s, func(form string) {
		w := d.lookUp(form)
		d.reduce(&w, stemmer)
		words = append(words, w)
	})
	return words
}

func (d *Dictionary) lookUp(form string) Word {
	w := Word{Form: form, Row: -1, Stop: stopWords[form]}
	if row, ok := d.vocabulary.Lookup(form); ok {
		w.Row = int32(row)
	}
	return w
}

func (d *Dictionary) judgeLanguage() {
	var stops, content, known float64
	for _, w := range d.Words {
		switch n := float64(w.Count); {
		case w.Stop:
			stops += n
		case !isDigit(w.Form[0]):
			content += n
			if w.Row >= 0 {
				known += n
			}
		}
	}
	if content > 0 {
		d.Recognised = known / content
		// English is two fifths stop words. Its neighbours share a few, and many of its nouns.
		d.Foreign = d.Recognised < 0.7 && stops < 0.2*(stops+content)
	}
}

// In an unknown language short words are taken for stop words, and a word's opening for its stem.
const (
	foreignStopLength = 3
	foreignStemLength = 6
)

// reduce sets the word's stem.
func (d *Dictionary) reduce(w *Word, stemmer *snowballstem.Env) {
	w.Root = w.Form
	switch {
	case isDigit(w.Form[0]):
	case d.Foreign:
		first := firstRune(w.Form)
		const firstHangul = 0xAC00 // Korean words are short, too
		w.Stop = utf8.RuneCountInString(w.Form) <= foreignStopLength && !unspaced(first) && first < firstHangul
		n := 0
		w.Root = w.Form[:skip(w.Form, 0, func(rune) bool { n++; return n <= foreignStemLength })]
	case len(w.Form) > 3 && len(w.Form) < longestField && !w.Stop:
		w.Root = stem(w.Form, stemmer)
	}
	id, ok := d.stems[w.Root]
	if !ok {
		id = -1
	}
	w.Stem = id
}
