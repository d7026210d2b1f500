package topical

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
)

const (
	labelPhrases = 3
	longestWord  = 30 // bytes; anything longer is an address or a code
)

// Label names a group by the words that are common in it and rare outside it, such as
// "blood pressure, salt, kidneys". A group of stop words alone is named by how it opens.
func (m *TSE) Label(g Group) string {
	t := m.space.Text
	spread, last := make([]float64, m.vocabulary.Len()), make([]int, m.vocabulary.Len())
	for _, i := range g.Members {
		for _, term := range m.vocabulary.Texts[i] {
			if last[term] != i+1 {
				last[term] = i + 1
				spread[term]++
			}
		}
	}
	scores := make([]float64, len(spread))
	for term, w := range m.vocabulary.words {
		if spread[term] > 0 && nameable(w) {
			own := spread[term] / float64(t.Spread[w.Stem])
			scores[term] = math.Sqrt(spread[term]) * own * float64(m.weights[term]*m.weights[term])
		}
	}
	var phrases []string
	var used []int32
	for _, term := range pick.Ranking(scores) {
		if scores[term] == 0 || len(phrases) == labelPhrases {
			break
		}
		if stem := m.vocabulary.words[term].Stem; !slices.Contains(used, stem) {
			phrase := usualPhrase(t, g.Members, stem, used)
			for _, id := range phrase {
				used = append(used, t.Words[id].Stem)
			}
			phrases = append(phrases, spelling(t, g.Members, phrase))
		}
	}
	if len(phrases) == 0 {
		return opening(t.Sentences[g.Members[0]].Text)
	}
	return strings.Join(phrases, ", ")
}

func nameable(w text.Word) bool {
	first, size := utf8.DecodeRuneInString(w.Form)
	return !w.Stop && unicode.IsLetter(first) && len(w.Form) <= longestWord &&
		(size < len(w.Form) || unicode.Is(unicode.Han, first))
}

// usualPhrase returns the stem's commonest form among the members, with the word that stands beside it
// there at least half the time, if any. That word is not one of used.
func usualPhrase(t *text.Text, members []int, stem int32, used []int32) []int32 {
	type pair struct{ first, second int32 }
	forms, pairs := map[int32]int{}, map[pair]int{}
	form, best, total := int32(-1), pair{-1, -1}, 0
	joins := func(id int32) bool {
		w := t.Words[id]
		return nameable(w) && w.Stem != stem && !slices.Contains(used, w.Stem)
	}
	meet := func(p pair) {
		if pairs[p]++; pairs[p] > pairs[best] {
			best = p
		}
	}
	for _, i := range members {
		tokens := t.Sentences[i].Tokens
		for k, id := range tokens {
			if t.Words[id].Stem != stem || t.Words[id].Stop {
				continue
			}
			total++
			if forms[id]++; forms[id] > forms[form] {
				form = id
			}
			if k > 0 && joins(tokens[k-1]) {
				meet(pair{tokens[k-1], id})
			}
			if k+1 < len(tokens) && joins(tokens[k+1]) {
				meet(pair{id, tokens[k+1]})
			}
		}
	}
	if pairs[best] >= max(2, (total+1)/2) {
		return []int32{best.first, best.second}
	}
	return []int32{form}
}

// spelling returns a phrase as the members write it. Capitals stay only if they are not owed to the
// start of a sentence, and no use does without them.
func spelling(t *text.Text, members []int, phrase []int32) string {
	forms := make([]string, len(phrase))
	for k, id := range phrase {
		forms[k] = t.Words[id].Form
	}
	plain := strings.Join(forms, " ")
	written := plain
	for _, i := range members {
		s := &t.Sentences[i]
		if !slices.Contains(s.Tokens, phrase[0]) {
			continue
		}
		words := strings.FieldsFunc(s.Text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		for k := 1; k+len(phrase) <= len(words); k++ {
			if here := words[k : k+len(phrase)]; slices.EqualFunc(here, forms, strings.EqualFold) {
				if written = strings.Join(here, " "); written == plain {
					return plain
				}
			}
		}
	}
	if first, _ := utf8.DecodeRuneInString(plain); unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana) {
		return strings.Join(forms, "")
	}
	return written
}

func opening(sentence string) string {
	words := strings.Fields(sentence)
	runes := []rune(strings.Join(words[:min(len(words), labelPhrases)], " "))
	return string(runes[:min(len(runes), longestWord)])
}
