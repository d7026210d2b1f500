package text

import "strings"

// findRepeats links each sentence to the first that has the same words and signs, whatever their case
// or punctuation.
func (t *Text) findRepeats() {
	first := make(map[uint64]int, len(t.Sentences))
	for i := range t.Sentences {
		hash := signs(t.Sentences[i].Text)
		for _, token := range t.Sentences[i].Tokens {
			hash = (hash ^ uint64(token)) * 0x9E3779B97F4A7C15
			hash ^= hash >> 29
		}
		original, seen := first[hash]
		if !seen {
			original, first[hash] = i, i
		}
		t.Sentences[i].Original = original
	}
}

// signs hashes the marks that change what words mean, as in "C++", "-5" and "x < y".
func signs(s string) uint64 {
	hash := uint64(1)
	for i := range len(s) {
		if c := s[i]; c >= '#' && c <= '>' && (strings.IndexByte("+#<>=%$", c) >= 0 || c == '-' && i+1 < len(s) && isDigit(s[i+1])) {
			hash = hash*31 + uint64(c)
		}
	}
	return hash << 32
}
