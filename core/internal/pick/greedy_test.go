package pick

import (
	"slices"
	"testing"

	"github.com/pith/pith/core/internal/text"
)

type fixedGains []float64

func (g fixedGains) Gain(k int) float64 { return g[k] }
func (fixedGains) Add(int)              {}

func TestGreedy(t *testing.T) {
	// Lengths 1, 10 and 5 cost 1, 1.995 and 1.621.
	sentences := []text.Sentence{{Length: 1, Original: 0}, {Length: 10, Original: 1}, {Length: 5, Original: 2}}
	for name, c := range map[string]struct {
		gains  fixedGains
		budget Budget
		rules  Rules
		want   []int
	}{
		"scales by length":             {fixedGains{2, 3, 2}, Budget{Words: 10}, Rules{}, []int{0, 2}},
		"unless told not to":           {fixedGains{2, 3, 2}, Budget{Words: 10}, Rules{Unscaled: true}, []int{1}},
		"keeps a better single":        {fixedGains{2, 3, 0.5}, Budget{Words: 10}, Rules{}, []int{1}},
		"skips losses":                 {fixedGains{2, -1, -1}, Budget{Words: 16}, Rules{}, []int{0}},
		"goes through them":            {fixedGains{2, -1, -1}, Budget{Words: 11}, Rules{ThroughLosses: true}, []int{0, 1}},
		"fills a number of sentences":  {fixedGains{2, -9, -1}, Budget{Sentences: 2}, Rules{}, []int{0, 2}},
		"overshoots for the protocol":  {fixedGains{2, 3, 2}, Budget{Words: 10, Overshoot: true}, Rules{}, []int{0, 1}},
		"breaks a tie by the position": {fixedGains{1, 1, 1}, Budget{Sentences: 2}, Rules{}, []int{0, 1}},
	} {
		for _, c.rules.Submodular = range []bool{false, true} {
			s := New(sentences, c.budget, nil, nil)
			if err := s.Greedy(t.Context(), []int{0, 1, 2}, c.gains, c.rules); err != nil {
				t.Fatal(err)
			}
			var got []int
			for _, choice := range s.Finish() {
				got = append(got, choice.Sentence)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s, with %+v: got %v, want %v", name, c.rules, got, c.want)
			}
		}
	}
}
