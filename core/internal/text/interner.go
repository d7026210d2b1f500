package text

// An interner numbers the distinct words that it meets. It is looked up once for every word of a text,
// and a map's hash is slow in WebAssembly.
type interner struct {
	tokenizer
	table []entry // open addressing, at most half full
	forms []string
	arena []int32
}

type entry struct {
	hash uint32
	id   int32 // plus one
}

func newInterner(bytes int) *interner {
	const bytesPerToken, firstSize = 5, 1 << 10
	return &interner{table: make([]entry, firstSize), arena: make([]int32, 0, bytes/bytesPerToken)}
}

// tokens returns the number of each word of s.
func (n *interner) tokens(s string) []int32 {
	start := len(n.arena)
	for n.reset(s); n.next(); {
		n.arena = append(n.arena, n.number(n.word))
	}
	return n.arena[start:len(n.arena):len(n.arena)]
}

func (n *interner) number(word []byte) int32 {
	wide := uint64(len(word))
	for _, c := range word {
		wide = (wide + uint64(c)) * 0x9E3779B97F4A7C15
	}
	hash, mask := uint32(wide>>32), uint32(len(n.table)-1)
	at := hash & mask
	for ; n.table[at].id != 0; at = (at + 1) & mask {
		if e := n.table[at]; e.hash == hash && n.forms[e.id-1] == string(word) {
			return e.id - 1
		}
	}
	n.forms = append(n.forms, string(word))
	n.table[at] = entry{hash, int32(len(n.forms))}
	if 2*len(n.forms) > len(n.table) {
		n.grow()
	}
	return int32(len(n.forms) - 1)
}

func (n *interner) grow() {
	old := n.table
	n.table = make([]entry, 4*len(old))
	mask := uint32(len(n.table) - 1)
	for _, e := range old {
		if e.id == 0 {
			continue
		}
		at := e.hash & mask
		for n.table[at].id != 0 {
			at = (at + 1) & mask
		}
		n.table[at] = e
	}
}
