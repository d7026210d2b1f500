// Package eval measures summaries and word vectors: ROUGE, case files, significance and tests of word vectors.
package eval

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/rouge"
)

// A Score is one ROUGE measure, each part from 0 to 1.
type Score struct {
	Recall    float64 `json:"recall"`
	Precision float64 `json:"precision"`
	F1        float64 `json:"f1"`
}

// Scores holds a Score for each of Measures.
type Scores map[string]Score

// Measures returns the names of the ROUGE measures: runs of one to four words, the longest common
// subsequence, and words together with pairs of words up to four apart.
func Measures() []string { return []string{"1", "2", "3", "4", "L", "SU4"} }

// References says how the scores against several references become one.
type References int

const (
	// Pooled adds up the counts of all references before it divides, as ROUGE-1.5.5 does.
	Pooled References = iota
	// Best keeps the reference with the highest recall in each measure, as ROUGE-1.5.5 does with -f B.
	Best
	// Mean averages the scores against each reference.
	Mean
)

// ROUGEOptions vary ROUGE. The zero value is ROUGE-1.5.5's default.
type ROUGEOptions struct {
	// Stem compares words by their Porter stems, in NLTK's variant.
	Stem bool
	// SummaryWords and ReferenceWords cut those texts after so many runs of non-space characters, unless zero.
	SummaryWords, ReferenceWords int
	References                   References
}

var errNoReferences = errors.New("no reference has words to score against (ROUGE counts only a to z and digits)")

// maxCells bounds the work of ROUGE-L at about a second.
const maxCells = 400_000_000

// ROUGE scores a summary against references (Lin 2004), to five decimals as ROUGE-1.5.5 does.
// Each line of a text is a sentence, which matters only to ROUGE-L. References without words are left out.
// The words of the summary times those of the references may come to 400 million.
func ROUGE(summary string, references []string, o ROUGEOptions) (Scores, error) {
	s, err := newScorer(references, o)
	if err != nil {
		return nil, err
	}
	return s.score(summary)
}

// A scorer scores any number of summaries against the same references.
type scorer struct {
	options    ROUGEOptions
	vocabulary rouge.Vocabulary
	references []*passage
	words      int // of all references
}

func newScorer(references []string, o ROUGEOptions) (*scorer, error) {
	if o.SummaryWords < 0 || o.ReferenceWords < 0 {
		return nil, errors.New("a limit on words cannot be negative")
	}
	s := &scorer{options: o, vocabulary: rouge.Vocabulary{Stem: o.Stem}}
	for _, text := range references {
		if p := s.read(text, o.ReferenceWords); len(p.tokens) > 0 {
			s.references = append(s.references, p)
			s.words += len(p.tokens)
		}
	}
	if len(s.references) == 0 {
		return nil, errNoReferences
	}
	return s, nil
}

func (s *scorer) score(text string) (Scores, error) {
	summary := s.read(text, s.options.SummaryWords)
	if len(summary.tokens) > maxCells/s.words {
		return nil, fmt.Errorf("%d words of summary against %d of references are too many for ROUGE-L: set a limit on words",
			len(summary.tokens), s.words)
	}
	scores := Scores{}
	overlaps := make([]rouge.Overlap, len(s.references))
	for _, measure := range Measures() {
		for i, reference := range s.references {
			if measure == "L" {
				overlaps[i] = rouge.Subsequence(summary.sentences, reference.sentences)
			} else {
				overlaps[i] = rouge.Match(summary.bag(measure), reference.bag(measure))
			}
		}
		scores[measure] = combine(overlaps, s.options.References)
	}
	return scores, nil
}

// A passage is a summary or a reference.
type passage struct {
	sentences [][]int32
	tokens    []int32
	bags      map[string]rouge.Bag
}

func (s *scorer) read(text string, limit int) *passage {
	p := &passage{bags: map[string]rouge.Bag{}}
	for line := range strings.FieldsFuncSeq(rouge.Cut(text, limit), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if tokens := s.vocabulary.Tokens(line); len(tokens) > 0 {
			p.sentences = append(p.sentences, tokens)
		}
	}
	p.tokens = slices.Concat(p.sentences...)
	return p
}

func (p *passage) bag(measure string) rouge.Bag {
	b, ok := p.bags[measure]
	if !ok {
		if measure == "SU4" {
			b = rouge.SkipGrams(p.tokens, 4)
		} else {
			b = rouge.Grams(p.tokens, int(measure[0]-'0'))
		}
		p.bags[measure] = b
	}
	return b
}

func combine(overlaps []rouge.Overlap, how References) Score {
	var total rouge.Overlap
	switch how {
	case Mean:
		var sum Score
		for _, o := range overlaps {
			sum = Score{sum.Recall + o.Recall(), sum.Precision + o.Precision(), sum.F1 + o.F1()}
		}
		n := float64(len(overlaps))
		return Score{round5(sum.Recall / n), round5(sum.Precision / n), round5(sum.F1 / n)}
	case Best:
		total = overlaps[0]
		for _, o := range overlaps {
			if o.Recall() > total.Recall() {
				total = o
			}
		}
	default:
		for _, o := range overlaps {
			total.Hits += o.Hits
			total.Summary += o.Summary
			total.Reference += o.Reference
		}
	}
	// ROUGE-1.5.5 takes F1 from the rounded figures, which can move its last decimal.
	r, p := round5(total.Recall()), round5(total.Precision())
	if r+p == 0 {
		return Score{}
	}
	return Score{r, p, round5(2 * r * p / (r + p))}
}

func round5(x float64) float64 { return math.RoundToEven(x*1e5) / 1e5 }
