package autofit

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
)

// variants returns some cases remade as kinds of input that case files seldom have, so that the scorer
// does not come to rely on titles, order or English, and learns what a pointed question asks for.
func variants(group, all []eval.Case, random *rand.Rand) []eval.Case {
	var made []eval.Case
	for _, v := range []struct {
		chance float64
		remake func(eval.Case) (eval.Case, bool)
	}{
		{0.15, func(c eval.Case) (eval.Case, bool) { return pointed(c, random) }},
		{0.2, untitled},
		{0.08, func(c eval.Case) (eval.Case, bool) { return scattered(c, random), true }},
		{0.12, func(c eval.Case) (eval.Case, bool) { return buried(c, all, random) }},
		{0.03, func(c eval.Case) (eval.Case, bool) { return ciphered(c), true }},
	} {
		if random.Float64() >= v.chance {
			continue
		}
		if c, ok := v.remake(group[random.IntN(len(group))]); ok {
			made = append(made, c)
		}
	}
	return made
}

func untitled(c eval.Case) (eval.Case, bool) {
	had := false
	c.Documents = slices.Clone(c.Documents)
	for i := range c.Documents {
		had = had || c.Documents[i].Title != ""
		c.Documents[i].Title = ""
	}
	return c, had
}

// pointed asks for one sentence of the reference by a few of its words.
func pointed(c eval.Case, random *rand.Rand) (eval.Case, bool) {
	sentences := text.Sentences(c.References[0])
	if c.Query != "" || len(sentences) < 2 {
		return c, false
	}
	answer := sentences[random.IntN(len(sentences))]
	c.Query, c.References = keywords(answer, c.Documents, 2+random.IntN(3), random), []string{answer}
	return c, c.Query != ""
}

// keywords draws up to n content words from a summary that the documents have too.
func keywords(summary string, documents []core.Document, n int, random *rand.Rand) string {
	present := text.Set{}
	for _, d := range documents {
		text.Words(d.Text, func(word string) { present[word] = true })
	}
	var words []string
	text.Words(summary, func(word string) {
		if present[word] && embed.Subject(text.Word{Form: word, Stop: text.IsStop(word)}) {
			words = append(words, word)
		}
	})
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return strings.Join(words[:min(n, len(words))], " ")
}

// mentioning returns the sentences of a summary that have a word of the query.
func mentioning(summary, query string) string {
	wanted := text.NewSet(query)
	return strings.Join(slices.DeleteFunc(text.Sentences(summary), func(sentence string) bool {
		found := false
		text.Words(sentence, func(word string) { found = found || wanted[word] })
		return !found
	}), "\n")
}

// scattered puts the sentences a line each in no order, as reviews and survey answers come.
func scattered(c eval.Case, random *rand.Rand) eval.Case {
	var lines []string
	for _, d := range c.Documents {
		lines = append(lines, text.Sentences(d.Text)...)
	}
	random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	c.Documents = []core.Document{{Title: c.Documents[0].Title, Text: strings.Join(lines, "\n")}}
	return c
}

// buried mixes passages of the documents with those of other cases, and asks for them by keywords.
func buried(c eval.Case, all []eval.Case, random *rand.Rand) (eval.Case, bool) {
	const passageSentences, mostBytes = 6, 100_000
	if c.Query == "" {
		c.Query = keywords(c.References[0], c.Documents, 2+random.IntN(3), random)
		c.References = []string{mentioning(c.References[0], c.Query)}
	}
	sources := slices.Clone(c.Documents)
	for range 1 + random.IntN(8) {
		sources = append(sources, all[random.IntN(len(all))].Documents...)
	}
	own, size := len(c.Documents), 0
	c.Documents = nil
	for i, d := range sources {
		if size += len(d.Text); i >= own && size > mostBytes {
			break
		}
		for passage := range slices.Chunk(text.Sentences(d.Text), passageSentences) {
			c.Documents = append(c.Documents, core.Document{Text: strings.Join(passage, " ")})
		}
	}
	random.Shuffle(len(c.Documents), func(i, j int) { c.Documents[i], c.Documents[j] = c.Documents[j], c.Documents[i] })
	return c, c.Query != "" && len(c.Documents) <= core.MaxDocuments
}

// ciphered shifts every letter, which makes a language that no model knows.
func ciphered(c eval.Case) eval.Case {
	shift := func(s string) string {
		return strings.Map(func(r rune) rune {
			for _, a := range "aA" {
				if r >= a && r < a+26 {
					return a + (r-a+13)%26
				}
			}
			return r
		}, s)
	}
	c.Query, c.Documents, c.References = shift(c.Query), slices.Clone(c.Documents), slices.Clone(c.References)
	for i, d := range c.Documents {
		c.Documents[i] = core.Document{Title: shift(d.Title), Text: shift(d.Text), Blocks: d.Blocks}
	}
	for i, r := range c.References {
		c.References[i] = shift(r)
	}
	return c
}
