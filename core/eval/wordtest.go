package eval

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/vectors"
)

// A WordTest is a test of word vectors (thesis chapter 4).
type WordTest struct {
	kind  *wordTestKind
	items []wordItem
}

// A wordItem is one question of a test.
type wordItem struct {
	parts    [][]string // the words of each field
	score    float64    // how similar people found a pair
	category string
}

// A WordResult is one model's result on a test.
type WordResult struct {
	// Coverage is the share of the test's items whose words the model has.
	Coverage float64 `json:"coverage"`
	// Scored is the number of items behind the scores.
	Scored int `json:"scored"`
	// Scores run up to 1, in the order of the test's Measures. There are none
	// if too few items are covered.
	Scores []float64 `json:"scores"`
}

type wordTestKind struct {
	name     string
	measures []string
	least    int // items that a score needs
	parse    func(line string) (wordItem, bool)
	example  string
	covers   func(m *vectors.Model, item wordItem) bool
	score    func(ctx context.Context, m *vectors.Model, items []wordItem) ([]float64, error)
}

// wordTestKinds are in the order in which ReadWordTest prefers them.
func wordTestKinds() []*wordTestKind {
	return []*wordTestKind{
		{"glossary", []string{"P@5", "P@10", "P@20", "R@5", "R@10", "R@20", "MRR"}, 1, parseEntry, `{"term": "…", "definition": "…"}`, hasTerm, scoreGlossary},
		{"similarity", []string{"Spearman"}, 2, parseWordPair, "cup mug 8.5", hasAllWords, scorePairs},
		{"sentences", []string{"Spearman"}, 2, parseSentencePair, "A dog runs.<tab>A hound is running.<tab>4.5", hasSomeWords, scorePairs},
		{"analogies", []string{"accuracy"}, 1, parseAnalogy, "man king woman queen", hasAllWords, scoreAnalogies},
		{"synonyms", []string{"accuracy"}, 1, parseSynonyms, "rapid | fast | late | heavy", hasAllWords, scoreSynonyms},
		{"clustering", []string{"purity"}, 2, parseMember, "fruit,plum", hasAllWords, scoreClustering},
	}
}

// Kind is analogies, similarity, clustering, synonyms, sentences or glossary.
func (t *WordTest) Kind() string { return t.kind.name }

// Len is the number of items.
func (t *WordTest) Len() int { return len(t.items) }

// Measures names the scores.
func (t *WordTest) Measures() []string { return slices.Clone(t.kind.measures) }

// Run returns each model's result. All are scored on the same items, those that
// every one of them covers: otherwise a model would lose for knowing hard words.
func (t *WordTest) Run(ctx context.Context, models ...*vectors.Model) ([]WordResult, error) {
	results, common := make([]WordResult, len(models)), slices.Clone(t.items)
	for i, m := range models {
		lacks := func(item wordItem) bool { return !t.kind.covers(m, item) }
		results[i].Coverage = float64(len(slices.DeleteFunc(slices.Clone(t.items), lacks))) / float64(len(t.items))
		common = slices.DeleteFunc(common, lacks)
	}
	if len(common) < t.kind.least {
		return results, nil
	}
	for i, m := range models {
		scores, err := t.kind.score(ctx, m, common)
		if err != nil {
			return nil, err
		}
		results[i].Scored, results[i].Scores = len(common), scores
	}
	return results, nil
}

func known(m *vectors.Model, words []string) (n int) {
	for _, word := range words {
		if _, ok := m.Lookup(word); ok {
			n++
		}
	}
	return n
}

func hasAllWords(m *vectors.Model, item wordItem) bool {
	return !slices.ContainsFunc(item.parts, func(words []string) bool { return known(m, words) < len(words) })
}

func hasSomeWords(m *vectors.Model, item wordItem) bool {
	return !slices.ContainsFunc(item.parts, func(words []string) bool { return known(m, words) == 0 })
}

func hasTerm(m *vectors.Model, item wordItem) bool {
	term := item.parts[0]
	return len(term) > 0 && known(m, term) == len(term)
}

// phraseVector returns a unit vector: a word's own, or SIF's for several words.
func phraseVector(m *vectors.Model, words []string) []float32 {
	sum, vector := make([]float32, m.Dims()), make([]float32, m.Dims())
	for _, word := range words {
		if id, ok := m.Lookup(word); ok {
			m.Vector(id, vector)
			kernel.Axpy(embed.SIFWeight(m.Frequency(id)), vector, sum)
		}
	}
	if len(words) > 1 {
		kernel.Axpy(-kernel.Dot(sum, m.Common()), m.Common(), sum)
	}
	kernel.Normalize(sum)
	return sum
}
