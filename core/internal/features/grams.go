package features

import (
	"math/bits"

	"github.com/pith/pith/core/internal/embed"
)

// A tally counts a stem, or a pair of neighbouring stems, over the text.
type tally struct {
	count     int32
	first     int32 // sentence
	documents int16
	last      int16 // document, plus one
	titles    int16
}

func (t *tally) add(sentence, document int) {
	if t.count++; t.count == 1 {
		t.first = int32(sentence)
	}
	if t.last != int16(document+1) {
		t.last = int16(document + 1)
		t.documents++
	}
}

type stem struct {
	tally
	word   int32   // its commonest form
	weight float32 // 0 for a stop word, near 1 for a rare one
	rarity float32 // minus the log of its probability in the language
	key    float32 // how far the text uses it beyond what the language does
}

type pair struct {
	tally
	left, right int32
}

// grams indexes the stems and pairs of a text.
type grams struct {
	stems []stem
	pairs []pair
	// Sentence i has stemAt[starts[i]:starts[i+1]]. pairAt runs alongside, with the pair that each stem opens.
	starts         []int32
	stemAt, pairAt []int32
	table          []int32 // open addressing; a pair's index plus one
	titleCount     int
}

// Stems returns the stems of sentence i.
func (g *grams) Stems(i int) []int32 { return g.stemAt[g.starts[i]:g.starts[i+1]] }

// Pairs returns the pairs of sentence i.
func (g *grams) Pairs(i int) []int32 { return g.pairAt[g.starts[i] : g.starts[i+1]-1] }

// Sizes returns how many distinct stems and pairs there are.
func (g *grams) Sizes() (stems, pairs int) { return len(g.stems), len(g.pairs) }

// Halves returns the stems of a pair.
func (g *grams) Halves(p int32) (left, right int32) { return g.pairs[p].left, g.pairs[p].right }

// Pair returns the pair of two stems, or -1 if the text lacks it.
func (g *grams) Pair(left, right int32) int32 { return *g.slot(left, right) - 1 }

func (g *grams) slot(left, right int32) *int32 {
	mask := uint64(len(g.table) - 1)
	for at := (uint64(left)<<32 | uint64(uint32(right))) * 0x9E3779B97F4A7C15 >> 36; ; at++ {
		slot := &g.table[at&mask]
		if *slot == 0 || g.pairs[*slot-1].left == left && g.pairs[*slot-1].right == right {
			return slot
		}
	}
}

// Root returns the text of a stem.
func (s *Sheet) Root(stem int32) string { return s.Text.Words[s.stems[stem].word].Root }

// Content reports whether a stem is of a content word.
func (g *grams) Content(stem int32) bool { return g.stems[stem].weight > 0 }

func (s *Sheet) countGrams() {
	t := s.Text
	tokens := 0
	for i := range t.Sentences {
		tokens += len(t.Sentences[i].Tokens)
	}
	s.grams = grams{
		stems: make([]stem, len(t.Spread)), pairs: make([]pair, 0, tokens*3/4), starts: make([]int32, 1, len(t.Sentences)+1),
		stemAt: make([]int32, 0, tokens), pairAt: make([]int32, tokens), table: make([]int32, 1<<bits.Len(uint(tokens*3/2))),
	}
	stemOf := make([]int32, len(t.Words))
	for id := range t.Words {
		stemOf[id] = t.Words[id].Stem
	}
	for i := range t.Sentences {
		document := t.Sentences[i].Document
		for k, id := range t.Sentences[i].Tokens {
			right := stemOf[id]
			s.stems[right].add(i, document)
			if at := len(s.stemAt) - 1; k > 0 {
				slot := s.slot(s.stemAt[at], right)
				if *slot == 0 {
					s.pairs = append(s.pairs, pair{left: s.stemAt[at], right: right})
					*slot = int32(len(s.pairs))
				}
				s.pairs[*slot-1].add(i, document)
				s.pairAt[at] = *slot - 1
			}
			s.stemAt = append(s.stemAt, right)
		}
		s.starts = append(s.starts, int32(len(s.stemAt)))
	}
	s.weighStems()
	s.markTitles(stemOf)
}

func (s *Sheet) weighStems() {
	words := s.Text.Words
	for id := len(words) - 1; id >= 0; id-- {
		if st := &s.stems[words[id].Stem]; words[st.word].Stem != words[id].Stem || words[id].Count >= words[st.word].Count {
			st.word = int32(id)
		}
	}
	for i := range s.stems {
		st := &s.stems[i]
		w := words[st.word]
		p := float32(s.Space.Probability(w))
		st.rarity = -log(max(p, 1e-8))
		if !w.Stop {
			st.weight = s.Space.Weight(embed.SIF, w)
			// A word that is not repeated says nothing of the text, however rare it is.
			st.key = log(1 + float32(max(st.count-1, 0))/(1+float32(10*p*float32(len(s.stemAt)))))
		}
	}
}

func (s *Sheet) markTitles(stemOf []int32) {
	const mostTitleWords = 30 // a thousand titles of so many words fit a tally
	for _, title := range s.Text.Titles {
		if len(title) > 0 {
			s.titleCount++
		}
		for k, id := range title[:min(len(title), mostTitleWords)] {
			s.stems[stemOf[id]].titles++
			if k == 0 {
				continue
			}
			if p := s.Pair(stemOf[title[k-1]], stemOf[id]); p >= 0 {
				s.pairs[p].titles++
			}
		}
	}
}

// inTitles returns the share of the titles that have a stem or pair.
func (g *grams) inTitles(t *tally) float32 {
	return min(1, share(float32(t.titles), float32(g.titleCount)))
}

// agreement returns the share of the other documents that have a stem or pair.
func (s *Sheet) agreement(t *tally) float32 {
	return share(float32(t.documents-1), float32(len(s.Text.Titles)-1))
}
