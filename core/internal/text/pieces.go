package text

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// A run of more than longestSentence words, such as speech without punctuation, is cut into pieces
// that a summary has room for.
const (
	longestSentence = 120
	shortestPiece   = 12
	longestPiece    = 36
	mostPieceBytes  = 1200 // for a line of data, which has many tokens and no spaces
)

// pieceEnd returns where to cut the first piece off s: at the strongest pause within reach.
func pieceEnd(s string) int {
	best, strongest, words := 0, -1, 0
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		if i >= mostPieceBytes && !isSpace(lastRune(s[:i])) {
			return cmp.Or(best, i)
		}
		spaced := isSpace(r)
		if !spaced && !unspaced(r) {
			i += size
			continue
		}
		next := i + size
		if spaced {
			next = skip(s, i, isSpace)
		}
		words++
		if pause := pauseAt(s[:i], s[i:next], s[next:]); words >= shortestPiece && pause >= strongest {
			best, strongest = i, pause
		}
		if words == longestPiece+shortestPiece {
			return best
		}
		if words == longestPiece {
			strongest = pauseCeiling // look on only to see that enough is left for another piece
		}
		i = next
	}
	return len(s)
}

const pauseCeiling = 5

func pauseAt(before, gap, after string) int {
	switch last := lastRune(before); {
	case strings.ContainsRune(";:；", last):
		return 4
	case strings.ContainsAny(gap, "\r\n"), strings.ContainsRune(",，、", last):
		return 3
	case joints[firstField(after)] && !joints[lastField(before)]:
		return 2
	case isSpace(firstRune(gap)):
		return 1
	}
	return 0
}
