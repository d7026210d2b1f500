package eval

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pith/pith/core/internal/lines"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/internal/prose"
)

func number(field string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// plainFields returns a row's fields without a leading row number.
func plainFields(row string) []string {
	fields := lines.Fields(row)
	if len(fields) > 1 {
		if _, err := strconv.Atoi(fields[0]); err == nil {
			return fields[1:]
		}
	}
	return fields
}

// itemOf tokenizes fields, and reports whether each has a word.
func itemOf(fields ...string) (item wordItem, ok bool) {
	for _, field := range fields {
		var words []string
		text.Words(field, func(word string) { words = append(words, word) })
		if _, numeric := number(field); numeric || len(words) == 0 {
			return item, false
		}
		item.parts = append(item.parts, words)
	}
	return item, true
}

// parseEntry keeps the distinct content words that a definition adds to its term.
func parseEntry(row string) (wordItem, bool) {
	var entry struct{ Term, Definition string }
	if row[0] != '{' || json.Unmarshal([]byte(row), &entry) != nil || entry.Term == "" || entry.Definition == "" {
		return wordItem{}, false
	}
	var term, definition []string
	text.Words(entry.Term, func(word string) { term = append(term, word) })
	text.Words(entry.Definition, func(word string) {
		if !text.IsStop(word) && !slices.Contains(term, word) {
			definition = append(definition, word)
		}
	})
	slices.Sort(definition)
	return wordItem{parts: [][]string{term, slices.Compact(definition)}}, true
}

// parseWordPair takes two words and the first number after them, which covers
// WordSim-353, SimLex-999 with its further columns, and MEN with its tags.
func parseWordPair(row string) (wordItem, bool) {
	fields := plainFields(row)
	if len(fields) < 3 || strings.Contains(fields[0]+fields[1], " ") {
		return wordItem{}, false
	}
	item, ok := itemOf(untagged(fields[0]), untagged(fields[1]))
	for _, field := range fields[2:min(len(fields), 4)] {
		if score, numeric := number(field); numeric {
			item.score = score
			return item, ok && len(fields[2]) <= max(len(field), 4) // between may stand a part of speech
		}
	}
	return item, false
}

func untagged(word string) string {
	for _, tag := range []string{"-n", "-v", "-j"} {
		word = strings.TrimSuffix(word, tag)
	}
	return word
}

// parseSentencePair takes the two neighbouring fields with the most words, and
// the number after them or else before, which covers STS-B's layouts and SICK.
func parseSentencePair(row string) (wordItem, bool) {
	fields, at, most := lines.Fields(row), -1, 0
	for i := range len(fields) - 1 {
		_, ok := itemOf(fields[i], fields[i+1])
		if spaces := strings.Count(fields[i]+fields[i+1], " "); ok && spaces >= most {
			at, most = i, spaces
		}
	}
	// Two bare words are a pair of words in a layout that would be misread, with its row number for a score.
	if at < 0 || text.CountWords(fields[at]+" "+fields[at+1]) <= 2 && !prose.EndsSentence(fields[at]) {
		return wordItem{}, false
	}
	for _, i := range []int{at + 2, at - 1} {
		if i >= 0 && i < len(fields) {
			if score, numeric := number(fields[i]); numeric {
				item, _ := itemOf(fields[at], fields[at+1])
				item.score = score
				return item, true
			}
		}
	}
	return wordItem{}, false
}

func parseAnalogy(row string) (wordItem, bool) {
	fields := lines.Fields(row)
	item, ok := itemOf(fields...)
	return item, ok && len(fields) == 4 && !strings.Contains(row, "|")
}

// parseSynonyms takes a word, its synonym, and then the wrong choices.
func parseSynonyms(row string) (wordItem, bool) {
	fields := plainFields(row)
	item, ok := itemOf(fields...)
	// Words with only spaces between might be any prose.
	return item, ok && len(fields) >= 3 && (len(fields) == 5 || strings.ContainsAny(row, "|\t"))
}

func parseMember(row string) (wordItem, bool) {
	if fields := plainFields(row); len(fields) == 2 {
		return member(fields[0], fields[1])
	}
	return wordItem{}, false
}

func member(category, word string) (wordItem, bool) {
	item, ok := itemOf(word)
	item.category = strings.ToLower(category)
	return item, ok
}
