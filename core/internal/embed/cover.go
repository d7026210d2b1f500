package embed

import (
	"math"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
)

// requestWords ask for a summary, and say nothing of what it should be about.
var requestWords = text.NewSet(`article conclusion conclusions describe detail details discuss discussed discussion
	document documents explain give happen happened happens idea ideas important key list main mean means meeting
	mention mentioned overview paper passage please plot point points regarding setting significance story summarise
	summarize summary takeaways talk talked tell text think thought whole`)

// Subject reports whether w, a word of a query, names something to look for.
func Subject(w text.Word) bool { return !w.Stop && !requestWords[w.Form] }

const (
	synonymCosine = 0.5
	coveredShare  = 0.4
	mostCompared  = 16 // missing words of a query, each of which costs a pass over the dictionary
)

// Covers reports whether the text has a fair share of what the query is about, in the same words or
// in close ones. Rare words count for more.
func (s *Space) Covers(query []text.Word) bool {
	var found, total, rarestFound, rarestMissing float64
	compared := 0
	for _, w := range query {
		if !Subject(w) {
			continue
		}
		weight := -math.Log(s.Probability(w))
		total += weight
		present := w.Stem >= 0 && s.Text.Spread[w.Stem] > 0
		if !present {
			compared++
			present = compared <= mostCompared && s.hasSynonym(w)
		}
		if present {
			found, rarestFound = found+weight, max(rarestFound, weight)
		} else {
			rarestMissing = max(rarestMissing, weight)
		}
	}
	// A text that speaks of prices does not cover the price of bitcoin.
	if rarestMissing > rarestFound {
		return 2*found > total
	}
	return found >= coveredShare*total
}

func (s *Space) hasSynonym(w text.Word) bool {
	if w.Row < 0 || s.Text.Foreign {
		return false
	}
	target, scratch := make([]float32, s.Model.Dims()), make([]float32, s.Model.Dims())
	s.Unpack(w, target)
	kernel.Normalize(target)
	for id, other := range s.Text.Words {
		if other.Stop || other.Row < 0 || other.Count == 0 {
			continue
		}
		v := s.Word(int32(id), scratch)
		if dot := kernel.Dot(target, v); dot > 0 && dot*dot >= synonymCosine*synonymCosine*kernel.Dot(v, v) {
			return true
		}
	}
	return false
}
