package methods

import (
	"context"
	"math"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/internal/topical"
)

// A Focus is a query-focused method in the frame of Gao et al. (2017), whose eq. 10 scores a sentence
//
//	alpha * TF-IDF + beta * cosine(vec(s), vec(Q)) + gamma * cosine(vec(T_s), vec(T_Q))
//
// The paper gives no weights, no scales and no number of topics. Here each term is standardized over
// the text, and the fields hold what core/internal/tune found best on training data.
type Focus struct {
	Weights [3]float64
	// AllWords mixes the two readings of the first term: the sum over the query's words in the
	// sentence, and this much of the sum over all of its words.
	AllWords float64
	// TopicScale multiplies the default number of topics.
	TopicScale float64
	Epochs     int

	// fit returns the method's view of the text, training it unless the input has kept it.
	fit func(ctx context.Context, job *Job, training topical.Training) (lens, error)
}

// A lens gives the terms that are particular to a method. With no query, the text as a whole stands in.
type lens func(query []text.Word) (Terms, error)

// Terms are the parts of every sentence's score for one query. Those that a method lacks are nil.
type Terms struct {
	queryWords, allWords, meaning, topic []float64
	clusters                             []int // if set, clusters take turns to give their best sentence
}

// A Question holds the terms for a whole query, and for each of its parts if it has several.
type Question struct {
	whole Terms
	parts []Terms
}

// Run fills job.Pick.
func (f Focus) Run(ctx context.Context, job *Job) error {
	question, err := f.Ask(ctx, job)
	if err != nil {
		return err
	}
	if len(job.Weights) == len(f.Weights) {
		f.Weights = [3]float64(job.Weights)
	}
	f.Choose(job, question)
	return nil
}

// Ask computes the terms for the job's query, which do not depend on Weights or AllWords.
func (f Focus) Ask(ctx context.Context, job *Job) (*Question, error) {
	view, err := f.fit(ctx, job, f.training(job))
	if err != nil {
		return nil, err
	}
	allWords, _ := Keep(job.Input, "all words", nil, func() ([]float64, error) { return allWordsTerm(job.Space), nil })
	var all []Terms
	for _, query := range append([][]text.Word{job.Subjects()}, job.queryParts()...) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		terms, err := view(query)
		if err != nil {
			return nil, err
		}
		terms.queryWords, terms.allWords = queryWordsTerm(job.Space, query), allWords
		all = append(all, terms)
	}
	return &Question{all[0], all[1:]}, nil
}

func (f Focus) training(job *Job) topical.Training {
	k := job.Topics
	if k == 0 {
		k = max(2, int(math.Round(f.TopicScale*float64(topical.DefaultTopics(len(job.Text.Sentences))))))
	}
	return topical.Training{Topics: k, Epochs: f.Epochs, Progress: job.Progress}
}

// score is eq. 10, with the weights scaled to sum to 1.
func (f Focus) score(t Terms) []float64 {
	scores := make([]float64, len(t.queryWords))
	total := f.Weights[0] + f.Weights[1] + f.Weights[2]
	// The root keeps the first term's deviation near 1. Standardizing it again would blow up the sum over
	// all words just when the text has none of the query's, and meaning is the only guide.
	alpha := f.Weights[0] / math.Sqrt(1+float64(f.AllWords*f.AllWords))
	weights := [...]float64{alpha, alpha * f.AllWords, f.Weights[1], f.Weights[2]}
	for k, term := range [...][]float64{t.queryWords, t.allWords, t.meaning, t.topic} {
		weight := weights[k] / total
		for i, value := range term {
			scores[i] += float64(weight * value)
		}
	}
	return scores
}

// Subjects returns the query without the words that only ask, such as "what" and "describe".
func (j *Job) Subjects() []text.Word { return subjects(j.Query) }

func subjects(query []text.Word) []text.Word {
	return slices.DeleteFunc(slices.Clone(query), func(w text.Word) bool { return !embed.Subject(w) })
}

// queryWordsTerm sums idf over the query's words in each sentence. A repeat adds a little.
func queryWordsTerm(space *embed.Space, query []text.Word) []float64 {
	idf := make([]float32, len(space.Text.Spread))
	for _, w := range query {
		if w.Stem >= 0 {
			idf[w.Stem] = space.IDF(w.Stem)
		}
	}
	sums := make([]float64, len(space.Text.Sentences))
	for i, bag := range space.Bags() {
		for _, term := range bag {
			if weight := float64(idf[term.Stem]); weight > 0 {
				sums[i] += float64(weight * (1 + float64(math.Log(float64(term.Count))/2)))
			}
		}
	}
	return standardize(sums)
}

// allWordsTerm sums, over each sentence's words, their count in the whole text times their idf. Dividing
// by the root of the length keeps the longest sentences from always winning.
func allWordsTerm(space *embed.Space) []float64 {
	t := space.Text
	weights := make([]float64, len(t.Spread))
	for _, w := range t.Words {
		weights[w.Stem] += float64(float64(w.Count) * float64(space.IDF(w.Stem)))
	}
	sums := make([]float64, len(t.Sentences))
	for i, bag := range space.Bags() {
		for _, term := range bag {
			sums[i] += weights[term.Stem]
		}
		sums[i] /= math.Sqrt(float64(max(1, t.Sentences[i].Length)))
	}
	return standardize(sums)
}

// cosineTerm compares rows of unit length with v, whose own length the standardizing takes out.
func cosineTerm(rows embed.Matrix, v []float32) []float64 {
	cosines := make([]float64, rows.Rows())
	for i := range cosines {
		cosines[i] = float64(kernel.Dot(v, rows.Row(i)))
	}
	return standardize(cosines)
}

// meaningLens is the lens of a method that has sentence vectors and no topics.
func meaningLens(sentences embed.Matrix, embedQuery func([]text.Word) []float32) lens {
	return func(query []text.Word) (Terms, error) {
		return Terms{meaning: cosineTerm(sentences, queryVector(sentences, query, embedQuery))}, nil
	}
}

// queryVector embeds the query or, if there is none, returns the direction of the sentences' centroid.
func queryVector(sentences embed.Matrix, query []text.Word, embedQuery func([]text.Word) []float32) []float32 {
	if len(query) > 0 {
		return embedQuery(query)
	}
	sum := make([]float32, sentences.Dims)
	for i := range sentences.Rows() {
		kernel.Axpy(1, sentences.Row(i), sum)
	}
	kernel.Normalize(sum)
	return sum
}

// unitRows returns a copy of the rows, each scaled to unit length.
func unitRows(rows [][]float32) embed.Matrix {
	m := embed.NewMatrix(len(rows), len(rows[0]))
	for i, row := range rows {
		copy(m.Row(i), row)
		kernel.Normalize(m.Row(i))
	}
	return m
}

// standardize moves values, in place, to a mean of 0 and a deviation of 1. Values that differ by no more
// than rounding all become 0.
func standardize(values []float64) []float64 {
	const rounding = 1e-5
	n, mean, squares := float64(len(values)), 0.0, 0.0
	for _, v := range values {
		mean += v
	}
	mean /= n
	for _, v := range values {
		squares += float64((v - mean) * (v - mean))
	}
	deviation := math.Sqrt(squares / n)
	if deviation <= rounding*max(1, math.Abs(mean)) {
		clear(values)
		return values
	}
	for i, v := range values {
		values[i] = (v - mean) / deviation
	}
	return values
}
