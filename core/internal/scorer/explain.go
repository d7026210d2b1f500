package scorer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/features"
)

// groupReasons says, for a group of features, what it means that they lift a sentence.
var groupReasons = []struct{ group, reason string }{
	{"query", "matches the question"},
	{"position", "comes at a key place"},
	{"title", "echoes the title"},
	{"agreement", "is borne out by other documents"},
	{"words", "uses the text's key words"},
	{"meaning", "is close to the main theme"},
	{"neighbours", "stands in a central passage"},
	{"form", "is a full statement"},
}

// An Explainer says why a reading rates sentences as it does.
type Explainer struct {
	*Reading
	typical []float32 // each feature's mean over the text
}

// Explainer returns the reading's explainer.
func (r *Reading) Explainer() Explainer {
	const samples = 500
	n := len(r.Text.Sentences)
	typical, row := make([]float32, len(features.SentenceNames)), make([]float32, len(features.SentenceNames))
	for k := range min(n, samples) {
		r.Row(k*n/min(n, samples), row)
		for f, x := range row {
			typical[f] += x / float32(min(n, samples))
		}
	}
	return Explainer{r, typical}
}

// Reasons returns the one or two groups of features that do most for sentence i: those whose merit
// falls furthest when they are set to what is typical of the text.
func (e Explainer) Reasons(i int) []string {
	const least = 0.05 // log-odds
	net := e.scorer.Sentence
	row, flags, work := make([]float32, len(e.typical)), e.AppendSentenceFlags(nil, i), net.NewActivations()
	e.Row(i, row)
	merit := net.Forward(row, flags, work)[0]
	type lift struct {
		reason string
		size   float32
	}
	var lifts []lift
	for _, g := range groupReasons {
		e.Row(i, row)
		for f, name := range features.SentenceNames {
			if strings.HasPrefix(name, g.group) {
				row[f] = e.typical[f]
			}
		}
		if size := merit - net.Forward(row, flags, work)[0]; size >= least {
			lifts = append(lifts, lift{g.reason, size})
		}
	}
	slices.SortStableFunc(lifts, func(a, b lift) int { return cmp.Compare(b.size, a.size) })
	var reasons []string
	for _, l := range lifts[:min(len(lifts), 2)] {
		reasons = append(reasons, l.reason)
	}
	return reasons
}
