package scorer

import (
	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/nn"
)

// Chances holds the chance that a summary has a word or pair once more, given how often it has had it.
type Chances [nn.Outputs]float32

// Stage returns which of the Chances applies after so many uses: none, one, two to four, or more.
func Stage(uses int) int {
	if uses < 5 {
		return min(uses, 2)
	}
	return 3
}

func chances(logits []float32, habit float32) (c Chances) {
	for k, logit := range logits {
		c[k] = nn.Logistic(logit + habit)
	}
	return c
}

// ForecastWords returns the chances of each word in the census, and the log-odds of its first use.
func (r *Reading) ForecastWords(census *features.Census) ([]Chances, []float32) {
	net := r.scorer.Word.Given(census.Common)
	forecast, odds, work := make([]Chances, len(census.Words)), make([]float32, len(census.Words)), net.NewActivations()
	var row []float32
	var flags []int32
	for k, stem := range census.Words {
		row, flags = census.AppendWord(row[:0], k), r.AppendFlag(flags[:0], 0, stem)
		out := net.Forward(row[len(census.Common):], flags, work)
		habit := r.habit(r.WordPhrase(stem))
		forecast[k], odds[k] = chances(out, habit), out[0]+habit
	}
	return forecast, odds
}

// ForecastPairs returns the chances of each pair in the census, given the odds of its words.
func (r *Reading) ForecastPairs(census *features.Census, odds []float32) []Chances {
	net := r.scorer.Pair.Given(census.Common)
	forecast, work := make([]Chances, len(census.Pairs)), net.NewActivations()
	var row []float32
	var flags []int32
	for k, pair := range census.Pairs {
		row, flags = census.AppendPair(row[:0], k, odds), r.AppendPairFlags(flags[:0], pair)
		forecast[k] = chances(net.Forward(row[len(census.Common):], flags, work), r.habit(r.PairPhrase(pair)))
	}
	return forecast
}
