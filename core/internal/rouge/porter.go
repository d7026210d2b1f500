package rouge

import "strings"

// Stem returns the stem of a lower-case ASCII word by Porter's algorithm (1980), with the amendments
// that NLTK makes to it by default. As in ROUGE, a word of up to three letters is left alone.
func Stem(word string) string {
	if len(word) <= 3 {
		return word
	}
	switch word {
	case "news", "howe", "proceed", "exceed", "succeed", "inning", "outing", "canning":
		return word
	case "innings", "outings", "cannings":
		return word[:len(word)-1]
	case "dying", "lying", "tying":
		return word[:1] + "ie"
	case "skies":
		return "sky"
	}
	word = dropParticiple(dropPlural(word))
	if stem, ok := strings.CutSuffix(word, "y"); ok && len(stem) > 1 && endsWith(stem, "c") {
		word = stem + "i"
	}
	if stem, ok := strings.CutSuffix(word, "alli"); ok && measure(stem) > 0 {
		word = stem + "al"
	}
	if strings.HasSuffix(word, "logi") && measure(word[:len(word)-3]) > 0 {
		word = word[:len(word)-1]
	}
	word = replace(replace(word, step2, 1), step3, 1)
	if strings.HasSuffix(word, "sion") || strings.HasSuffix(word, "tion") {
		word = replace(word, []rule{{"ion", ""}}, 2)
	} else {
		word = replace(word, step4, 2)
	}
	return tidy(word)
}

type rule struct{ suffix, with string }

var (
	step2 = []rule{
		{"ational", "ate"}, {"tional", "tion"}, {"enci", "ence"}, {"anci", "ance"}, {"izer", "ize"},
		{"bli", "ble"}, {"entli", "ent"}, {"eli", "e"}, {"ousli", "ous"}, {"ization", "ize"},
		{"ation", "ate"}, {"ator", "ate"}, {"alism", "al"}, {"iveness", "ive"}, {"fulness", "ful"},
		{"ousness", "ous"}, {"aliti", "al"}, {"iviti", "ive"}, {"biliti", "ble"}, {"fulli", "ful"},
	}
	step3 = []rule{
		{"icate", "ic"}, {"ative", ""}, {"alize", "al"}, {"iciti", "ic"}, {"ical", "ic"}, {"ful", ""}, {"ness", ""},
	}
	step4 = []rule{
		{"al", ""}, {"ance", ""}, {"ence", ""}, {"er", ""}, {"ic", ""}, {"able", ""}, {"ible", ""}, {"ant", ""},
		{"ement", ""}, {"ment", ""}, {"ent", ""}, {"ou", ""}, {"ism", ""}, {"ate", ""}, {"iti", ""}, {"ous", ""},
		{"ive", ""}, {"ize", ""},
	}
)

// replace applies the first rule whose suffix matches, if the stem's measure is at least least.
func replace(word string, rules []rule, least int) string {
	for _, r := range rules {
		if stem, ok := strings.CutSuffix(word, r.suffix); ok {
			if measure(stem) >= least {
				return stem + r.with
			}
			break
		}
	}
	return word
}

// dropPlural is step 1a.
func dropPlural(word string) string {
	switch {
	case strings.HasSuffix(word, "sses"), strings.HasSuffix(word, "ies") && len(word) > 4:
		return word[:len(word)-2]
	case strings.HasSuffix(word, "ss"):
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// dropParticiple is step 1b.
func dropParticiple(word string) string {
	switch {
	case strings.HasSuffix(word, "ied") && len(word) == 4:
		return word[:3]
	case strings.HasSuffix(word, "ied"):
		return word[:len(word)-2]
	case strings.HasSuffix(word, "eed"):
		return replace(word, []rule{{"eed", "ee"}}, 1)
	}
	stem, ok := strings.CutSuffix(word, "ed")
	if !ok {
		stem, ok = strings.CutSuffix(word, "ing")
	}
	if !ok || !strings.Contains(shape(stem), "v") {
		return word
	}
	last := len(stem) - 1
	switch {
	case strings.HasSuffix(stem, "at"), strings.HasSuffix(stem, "bl"), strings.HasSuffix(stem, "iz"):
		return stem + "e"
	case last > 0 && stem[last] == stem[last-1] && endsWith(stem, "c"):
		if strings.Contains("lsz", stem[last:]) {
			return stem
		}
		return stem[:last]
	case measure(stem) == 1 && endsShort(stem):
		return stem + "e"
	}
	return stem
}

// tidy is step 5.
func tidy(word string) string {
	if stem, ok := strings.CutSuffix(word, "e"); ok {
		if m := measure(stem); m > 1 || m == 1 && !endsShort(stem) {
			word = stem
		}
	}
	if strings.HasSuffix(word, "ll") && measure(word) > 1 {
		return word[:len(word)-1]
	}
	return word
}

// shape writes c for each consonant and v for each vowel. A y is a vowel after a consonant.
func shape(word string) string {
	s := make([]byte, len(word))
	for i := range s {
		s[i] = 'c'
		if strings.IndexByte("aeiou", word[i]) >= 0 || word[i] == 'y' && i > 0 && s[i-1] == 'c' {
			s[i] = 'v'
		}
	}
	return string(s)
}

// measure is Porter's m, roughly the number of syllables less one.
func measure(stem string) int { return strings.Count(shape(stem), "vc") }

func endsWith(stem, letters string) bool { return strings.HasSuffix(shape(stem), letters) }

// endsShort is Porter's *o: the stem ends in a short syllable, as "hop" does.
func endsShort(stem string) bool {
	return shape(stem) == "vc" || endsWith(stem, "cvc") && !strings.Contains("wxy", stem[len(stem)-1:])
}
