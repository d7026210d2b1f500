package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/lines"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/vectors"
)

const retrofitRounds = 10 // as in the paper

// Retrofit draws the words that a lexicon links towards each other, and returns
// a pack for base.Apply. Each line of the lexicon is a word and then the words
// related to it, separated by spaces, tabs, commas or semicolons. Links go both
// ways, and entries of several words are left out.
//
// It minimizes Σ α|r_i − q_i|² + Σ β|r_i − r_j|² over the unit vectors q and the
// links ij, with α = 1 and β = 1/degree (Faruqui et al. 2015; thesis eq. 3.4,
// whose second term belongs on the new vectors r). A word that the model lacks
// has α = 0, so it gets the mean of its relatives.
func Retrofit(ctx context.Context, base *vectors.Model, lexicon io.Reader) (pack []byte, r *Report, err error) {
	if base == nil {
		return nil, nil, errNoBase
	}
	v, links, err := readLexicon(lexicon)
	if err != nil {
		return nil, nil, err
	}
	d := newDraft(base, v, 0)
	for i := range d.words {
		kernel.Normalize(row(d.after, i))
	}
	start, mean := slices.Clone(d.after.Data), make([]float32, base.Dims())
	for range retrofitRounds {
		for i, relatives := range links {
			if err := ctx.Err(); err != nil {
				return nil, nil, err
			}
			clear(mean)
			placed := 0
			for _, j := range relatives {
				if length(row(d.after, int(j))) > 0 {
					kernel.Axpy(1, row(d.after, int(j)), mean)
					placed++
				}
			}
			if placed == 0 {
				continue
			}
			kernel.Scale(1/float32(placed), mean)
			if d.known[i] {
				kernel.Axpy(1, start[i*len(mean):][:len(mean)], mean)
				kernel.Scale(0.5, mean)
			}
			copy(row(d.after, i), mean)
		}
	}
	if len(d.chosen(0)) == 0 {
		return nil, nil, errors.New("the lexicon changes nothing: the model lacks its words, or has them together already")
	}
	return d.finish(ctx, 0)
}

// readLexicon returns a lexicon's words, with no counts, and each one's relatives.
func readLexicon(r io.Reader) (*vocabulary, [][]int32, error) {
	v := &vocabulary{ids: map[string]int32{}}
	var links [][]int32
	number := func(word string) int32 {
		if _, ok := v.ids[word]; !ok {
			v.ids[word] = int32(len(v.words))
			v.words, v.counts, links = append(v.words, word), append(v.counts, 0), append(links, nil)
		}
		return v.ids[word]
	}
	err := lines.Each(r, func(_ int, line string) error {
		fields := lines.Fields(line)
		if len(fields) < 2 || line[0] == '#' {
			return nil
		}
		head := oneWord(fields[0])
		for _, field := range fields[1:] {
			for _, entry := range entries(field) {
				if word := oneWord(entry); head != "" && word != "" && word != head {
					i, j := number(head), number(word)
					links[i], links[j] = append(links[i], j), append(links[j], i)
				}
			}
		}
		return nil
	})
	if err == nil && len(links) == 0 {
		err = fmt.Errorf("the lexicon links no words: expected lines such as %q", "harbour port haven")
	}
	for i := range links {
		slices.Sort(links[i])
		links[i] = slices.Compact(links[i])
	}
	return v, links, err
}

// entries splits a cell that itself lists words, as in "harbour<tab>port, haven".
func entries(field string) []string {
	return strings.FieldsFunc(field, func(r rune) bool { return r == ',' || r == ';' })
}

// oneWord returns s as the tokenizer has it, or "" unless that is a single word.
func oneWord(s string) (word string) {
	count := 0
	text.Words(s, func(w string) { word, count = w, count+1 })
	if count != 1 {
		return ""
	}
	return word
}
