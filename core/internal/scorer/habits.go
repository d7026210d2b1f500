package scorer

import (
	"maps"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/weights"
)

// A Phrase is the stems of a pair, or that of a word and then nothing.
type Phrase [2]string

// Compare orders phrases as a dictionary would.
func (p Phrase) Compare(q Phrase) int { return slices.Compare(p[:], q[:]) }

// WordPhrase returns the phrase of a stem of the text.
func (r *Reading) WordPhrase(stem int32) Phrase { return Phrase{r.Root(stem)} }

// PairPhrase returns the phrase of a pair of the text.
func (r *Reading) PairPhrase(pair int32) Phrase {
	left, right := r.Halves(pair)
	return Phrase{r.Root(left), r.Root(right)}
}

func (r *Reading) habit(p Phrase) float32 {
	if r.Text.Foreign {
		return 0
	}
	return r.scorer.Habits[p]
}

const habitsName = "habits"

// encodeHabits returns a tensor with a row for each phrase.
func encodeHabits(habits map[Phrase]float32) weights.Tensor {
	t := weights.Tensor{Name: habitsName, Rows: len(habits), Cols: 1}
	for _, p := range slices.SortedFunc(maps.Keys(habits), Phrase.Compare) {
		t.Inputs, t.Data = append(t.Inputs, strings.TrimSpace(p[0]+" "+p[1])), append(t.Data, habits[p])
	}
	return t
}

func decodeHabits(t weights.Tensor) map[Phrase]float32 {
	habits := make(map[Phrase]float32, len(t.Inputs))
	for row, name := range t.Inputs {
		left, right, _ := strings.Cut(name, " ")
		habits[Phrase{left, right}] = t.Data[row*t.Cols]
	}
	return habits
}
