package features

import (
	"slices"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
)

// An Outlook is what the scorer expects of a sentence.
type Outlook struct {
	Merit float32 // its worth for its length, where 1 is the best in its text
	Words float32 // the share of its content words that a good summary has
	Pairs float32 // and of its pairs
}

// A Census describes the words and pairs of some sentences, given the outlook of all of them.
type Census struct {
	// Words and Pairs list stems and pairs of the sheet. WordsOf and PairsOf give each of the sentences
	// as indexes into those lists.
	Words, Pairs     []int32
	WordsOf, PairsOf [][]int32
	// Common is how the features of every word and pair begin.
	Common []float32

	view             *View
	words, pairs     []presence
	wordUse, pairUse []usage
	wordIndex        []int32 // by stem, plus one
	// A summary drawn from the text evenly, by merit, or by a high power of merit would have a word so
	// many times for each unit of its presence.
	even, broad, sharp float32
	scratch            []float32
}

// presence sums up the sentences that have a word or pair.
type presence struct {
	broad, sharp float32
	best         Outlook
	relevance    float32
	position     int32 // the earliest in any document
}

// usage sums up how the listed sentences use a word or pair.
type usage struct {
	uses, capital, paused, quoted, bracketed, early, last float32
}

// add counts a use from token from to token to of a sentence.
func (u *usage) add(marks []text.Mark, from, to int) {
	u.uses++
	u.capital += flag(to > 0 && marks[from].Capital && marks[to].Capital)
	u.paused += flag(marks[to].Paused)
	u.quoted += flag(marks[to].Quoted)
	u.bracketed += flag(marks[from].Bracketed || marks[to].Bracketed)
	u.early += 4 / float32(4+from)
	u.last += flag(to+1 == len(marks) || marks[to+1].Paused)
}

// NewCensus counts the words and pairs of the listed sentences, for a summary of so many words.
func NewCensus(v *View, outlooks []Outlook, sentences []int, budget int) *Census {
	c := &Census{view: v, wordIndex: make([]int32, len(v.stems)), scratch: make([]float32, v.vectors.Dims)}
	pairIndex := make([]int32, len(v.pairs))
	for _, i := range sentences {
		c.WordsOf = append(c.WordsOf, enlist(v.Stems(i), c.wordIndex, &c.Words))
		c.PairsOf = append(c.PairsOf, enlist(v.Pairs(i), pairIndex, &c.Pairs))
	}
	c.words, c.pairs = make([]presence, len(c.Words)), make([]presence, len(c.Pairs))
	c.wordUse, c.pairUse = make([]usage, len(c.Words)), make([]usage, len(c.Pairs))
	for k, i := range sentences {
		marks := v.marksOf(i)
		for at, w := range c.WordsOf[k] {
			c.wordUse[w].add(marks, at, at)
		}
		for at, p := range c.PairsOf[k] {
			c.pairUse[p].add(marks, at, at+1)
		}
	}
	var peak, broad, sharp float32
	for _, o := range outlooks {
		peak = max(peak, o.Merit)
	}
	for i, o := range outlooks {
		p := presence{best: o, position: int32(v.Text.Sentences[i].Position + 1)}
		p.best.Merit = max(share(o.Merit, peak), 1e-3)
		p.broad = p.best.Merit * p.best.Merit
		p.sharp = p.broad * p.broad * p.broad
		if v.Relevance != nil {
			p.relevance = v.Relevance[i]
		}
		n := float32(len(v.Stems(i)))
		broad, sharp = broad+float32(n*p.broad), sharp+float32(n*p.sharp)
		p.addTo(c.words, c.wordIndex, v.Stems(i))
		p.addTo(c.pairs, pairIndex, v.Pairs(i))
	}
	const shortest, longest = 10, 400 // as the references are
	size := float32(min(max(budget, shortest), longest))
	c.even, c.broad, c.sharp = size/float32(len(v.stemAt)), size/broad, size/sharp
	row := &v.rows[0]
	c.Common = []float32{
		log(size), row[textLength], row[documentCount], row[coherence], row[personal], row[foreign], row[titled],
		flag(v.Relevance != nil), peak,
	}
	return c
}

// enlist returns the places of ids in list, adding those that are new.
func enlist(ids, index []int32, list *[]int32) []int32 {
	places := make([]int32, len(ids))
	for k, id := range ids {
		if index[id] == 0 {
			*list = append(*list, id)
			index[id] = int32(len(*list))
		}
		places[k] = index[id] - 1
	}
	return places
}

func (p *presence) addTo(all []presence, index, ids []int32) {
	for _, id := range ids {
		if index[id] == 0 {
			continue
		}
		sum := &all[index[id]-1]
		sum.broad += p.broad
		sum.sharp += p.sharp
		if p.best.Merit > sum.best.Merit {
			sum.best = p.best
		}
		if p.relevance > sum.relevance {
			sum.relevance = p.relevance
		}
		if sum.position == 0 || p.position < sum.position {
			sum.position = p.position
		}
	}
}

var sharedNames = []string{
	"budget.words", "shape.text-length", "shape.documents", "shape.coherence", "shape.personal", "shape.foreign",
	"title.present", "query.present", "outlook.peak",
	"words.count", "words.once", "words.expected", "outlook.expected", "outlook.expected-sharply",
	"outlook.merit", "outlook.words", "outlook.pairs", "position.earliest", "title.share", "agreement.share",
	"agreement.documents", "query.relevance", "query.exact",
	"outlook.listed", "form.capital", "form.paused", "form.quoted", "form.bracketed", "form.early", "form.last",
}

func (c *Census) appendShared(row []float32, t *tally, p *presence, u *usage, inQuery bool) []float32 {
	const floor = 0.003
	v := c.view
	return append(append(row, c.Common...),
		logCount(min(t.count, 1000)), flag(t.count == 1),
		log(floor+float32(c.even*float32(t.count))), log(floor+float32(c.broad*p.broad)), log(floor+float32(c.sharp*p.sharp)),
		p.best.Merit, p.best.Words, sqrt(p.best.Pairs), 1/sqrt(float32(p.position)), v.inTitles(t), v.agreement(t),
		logCount(min(int(t.documents), 30)), p.relevance, flag(inQuery),
		logCount(int(u.uses)), u.capital/u.uses, u.paused/u.uses, u.quoted/u.uses, u.bracketed/u.uses, u.early/u.uses, u.last/u.uses)
}

// WordNames names the features of a word.
var WordNames = slices.Concat(sharedNames, []string{
	"form.stop-word", "form.rarity", "form.number", "form.letters", "words.keyness", "words.burst", "meaning.centrality", "query.nearness",
})

// AppendWord appends the features of Words[k] to row.
func (c *Census) AppendWord(row []float32, k int) []float32 {
	v, id := c.view, c.Words[k]
	st := &v.stems[id]
	form := v.Text.Words[st.word].Form
	vector := v.Space.Word(st.word, c.scratch)
	var nearness float32
	if v.nearness != nil {
		nearness = v.nearness[id]
	}
	return append(c.appendShared(row, &st.tally, &c.words[k], &c.wordUse[k], v.wanted[id]),
		flag(st.weight == 0), st.rarity/10, flag(form[0] <= '9'), logCount(min(len(form), 14)), min(st.key, 5),
		share(float32(v.Text.Spread[id]), float32(st.count)),
		share(kernel.Dot(vector, v.centroid), sqrt(kernel.Dot(vector, vector))), nearness)
}

// PairNames names the features of a pair.
var PairNames = slices.Concat(sharedNames, []string{
	"outlook.left", "form.left-stop-word", "form.left-rarity", "words.left-bond",
	"outlook.right", "form.right-stop-word", "form.right-rarity", "words.right-bond", "outlook.weaker",
})

// AppendPair appends the features of Pairs[k] to row. odds has the log-odds that a summary has each of Words.
func (c *Census) AppendPair(row []float32, k int, odds []float32) []float32 {
	const sure = 5
	v := c.view
	p := &v.pairs[c.Pairs[k]]
	row = c.appendShared(row, &p.tally, &c.pairs[k], &c.pairUse[k], v.phrases[c.Pairs[k]])
	weaker := float32(sure)
	for _, id := range [2]int32{p.left, p.right} {
		st, chance := &v.stems[id], min(odds[c.wordIndex[id]-1], sure)
		row = append(row, chance, flag(st.weight == 0), st.rarity/10, logCount(p.count)-logCount(st.count))
		weaker = min(weaker, chance)
	}
	return append(row, weaker)
}
