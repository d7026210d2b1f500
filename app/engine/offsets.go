package main

import (
	"slices"
	"unicode/utf8"
)

// A ruler converts between a text's byte offsets and JavaScript's, which count UTF-16 units.
// An offset outside the text stays outside it, for core to refuse.
type ruler struct {
	text  string
	marks []int // the units before every stride-th byte
}

const stride = 256

func newRuler(text string) ruler {
	r := ruler{text, make([]int, len(text)/stride+1)}
	for i := 1; i < len(r.marks); i++ {
		r.marks[i] = r.marks[i-1] + unitsIn(text[(i-1)*stride:i*stride])
	}
	return r
}

// unitsIn counts the units of the characters that start in s.
func unitsIn(s string) (units int) {
	for i := range len(s) {
		if s[i] >= 0xF0 {
			units += 2
		} else if utf8.RuneStart(s[i]) {
			units++
		}
	}
	return units
}

// units converts an offset that core gave.
func (r ruler) units(bytes int) int {
	return r.marks[bytes/stride] + unitsIn(r.text[bytes/stride*stride:bytes])
}

// bytes converts an offset from JavaScript. One inside a surrogate pair moves to the pair's end.
func (r ruler) bytes(units int) int {
	if units <= 0 {
		return units
	}
	mark, _ := slices.BinarySearch(r.marks, units)
	at, left := (mark-1)*stride, units-r.marks[mark-1]
	for ; at < len(r.text) && (left > 0 || !utf8.RuneStart(r.text[at])); at++ {
		left -= unitsIn(r.text[at : at+1])
	}
	return at + max(left, 0)
}
