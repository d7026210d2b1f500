package vectors

import (
	"hash/maphash"
	"math/bits"
)

// A vocabulary indexes words in place, in one string. Filling a Go map would
// take several times as long, and opening a model is on every command's path.
type vocabulary struct {
	text   string   // each word ends with a line feed
	starts []uint32 // of each word, and the end of the text
	slots  []uint32 // open addressing: a word's number plus one
	seed   maphash.Seed
}

// newVocabulary reports false unless text holds exactly n distinct words.
func newVocabulary(text string, n int) (vocabulary, bool) {
	v := vocabulary{
		text:   text,
		starts: make([]uint32, 1, n+1),
		slots:  make([]uint32, 1<<bits.Len(uint(2*n))),
		seed:   maphash.MakeSeed(),
	}
	start := 0
	for end := range len(text) {
		if text[end] != '\n' {
			continue
		}
		slot := v.slot(text[start:end])
		if len(v.starts) > n || end == start || *slot != 0 {
			return v, false
		}
		*slot = uint32(len(v.starts))
		start = end + 1
		v.starts = append(v.starts, uint32(start))
	}
	return v, len(v.starts) == n+1 && start == len(text)
}

func (v *vocabulary) at(i int) string { return v.text[v.starts[i] : v.starts[i+1]-1] }

func (v *vocabulary) find(word string) (int, bool) {
	if n := *v.slot(word); n != 0 {
		return int(n - 1), true
	}
	return 0, false
}

// slot returns the slot that holds word, or else the empty one where it belongs.
func (v *vocabulary) slot(word string) *uint32 {
	mask := uint64(len(v.slots) - 1)
	for h := maphash.String(v.seed, word); ; h++ {
		if slot := &v.slots[h&mask]; *slot == 0 || v.at(int(*slot-1)) == word {
			return slot
		}
	}
}
