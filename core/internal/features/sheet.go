package features

import (
	"context"
	"math"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
)

// A Sheet holds the features of a text that do not depend on the query or the budget.
type Sheet struct {
	Text  *text.Text
	Space *embed.Space
	// Flaws says how badly each sentence would read in a summary, from 0 to 1.
	Flaws []float32

	grams
	leaning  []bool              // whether a sentence opens with a word that hangs on the one before it
	marks    map[int][]text.Mark // of the few sentences that were read closely
	rows     [][asked]float32
	vectors  embed.Matrix
	centroid []float32
}

// NewSheet computes the features of the text in space, in time linear in its length.
func NewSheet(ctx context.Context, space *embed.Space) (*Sheet, error) {
	n := len(space.Text.Sentences)
	s := &Sheet{Text: space.Text, Space: space, Flaws: make([]float32, n), leaning: make([]bool, n), rows: make([][asked]float32, n)}
	s.marks = map[int][]text.Mark{}
	var err error
	if s.vectors, err = space.Sentences(ctx, embed.SIF); err != nil {
		return nil, err
	}
	for _, step := range []func(){
		s.countGrams, s.fillPosition, s.fillForm, s.fillWords, s.fillMeaning, s.fillNeighbours, s.fillShape, s.judgeScraps,
	} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		step()
	}
	return s, nil
}

func (s *Sheet) marksOf(i int) []text.Mark {
	if s.marks[i] == nil {
		sentence := &s.Text.Sentences[i]
		s.marks[i] = text.AppendMarks(make([]text.Mark, 0, len(sentence.Tokens)), sentence.Text)
	}
	return s.marks[i]
}

// column returns one feature of every sentence.
func (s *Sheet) column(feature int) []float32 {
	values := make([]float32, len(s.rows))
	for i := range s.rows {
		values[i] = s.rows[i][feature]
	}
	return values
}

func (s *Sheet) setColumn(feature int, values []float32) {
	for i, v := range values {
		s.rows[i][feature] = v
	}
}

// smallLogs spares the logarithm of nearly every count.
var smallLogs = func() (logs [512]float32) {
	for n := range logs {
		logs[n] = float32(math.Log1p(float64(n)))
	}
	return logs
}()

// logCount returns log(1+n).
func logCount[N int | int32](n N) float32 {
	if int(n) < len(smallLogs) {
		return smallLogs[n]
	}
	return float32(math.Log1p(float64(n)))
}

func log(x float32) float32  { return float32(math.Log(float64(x))) }
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// share returns part/whole, or 0 if there is no whole.
func share(part, whole float32) float32 {
	if whole <= 0 {
		return 0
	}
	return part / whole
}

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// overPeak divides values by the highest of them, in place.
func overPeak(values []float32) []float32 {
	var peak float32
	for _, v := range values {
		peak = max(peak, v)
	}
	for i, v := range values {
		values[i] = share(v, peak)
	}
	return values
}

// standardScores replaces values by their distance from the mean, in deviations, within bounds.
func standardScores(values []float32) []float32 {
	const bound, leastDeviation = 4, 0.01
	var mean, variance float32
	for _, v := range values {
		mean += v / float32(len(values))
	}
	for _, v := range values {
		variance += float32((v-mean)*(v-mean)) / float32(len(values))
	}
	for i, v := range values {
		values[i] = min(max((v-mean)/(sqrt(variance)+leastDeviation), -bound), bound)
	}
	return values
}

// sweep returns for each sentence a fading mean of the values before it in its document, and of those
// after it. The weight of a value falls by the factor keep with each sentence.
func (s *Sheet) sweep(values []float32, keep float32) (before, after []float32) {
	before, after = make([]float32, len(values)), make([]float32, len(values))
	fade := func(mean, value float32) float32 {
		if mean = float32(keep*mean) + float32((1-keep)*value); mean > 1e-6 { // denormal numbers are slow
			return mean
		}
		return 0
	}
	for d := range len(s.Text.Starts) - 1 {
		from, to := s.Text.Starts[d], s.Text.Starts[d+1]
		for i := from + 1; i < to; i++ {
			before[i] = fade(before[i-1], values[i-1])
		}
		for i := to - 2; i >= from; i-- {
			after[i] = fade(after[i+1], values[i+1])
		}
	}
	return before, after
}

// smooth returns each value blended with those around it.
func (s *Sheet) smooth(values []float32, keep float32) []float32 {
	before, after := s.sweep(values, keep)
	for i, v := range values {
		before[i] = (float32(keep*(before[i]+after[i])) + float32((1-keep)*v)) / (1 + keep)
	}
	return before
}
