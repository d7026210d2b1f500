package methods

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
)

// An Input is a prepared text, with what methods have fitted to it. It serves one job at a time.
type Input struct {
	Text  *text.Text
	Space *embed.Space
	kept  map[string]kept
}

type kept struct{ key, value any }

// NewInput returns the input for the text in space.
func NewInput(space *embed.Space) *Input {
	return &Input{Text: space.Text, Space: space, kept: map[string]kept{}}
}

// Keep returns the value in the named slot if it was built for the same key, and otherwise builds it.
// A slot holds one value, so memory stays flat however many different calls come. key must be comparable.
func Keep[T any](in *Input, slot string, key any, build func() (T, error)) (T, error) {
	if k, ok := in.kept[slot]; ok && k.key == key {
		return k.value.(T), nil
	}
	delete(in.kept, slot)
	value, err := build()
	if err == nil {
		in.kept[slot] = kept{key, value}
	}
	return value, err
}

// A Job is one request for a summary.
type Job struct {
	*Input
	Pick *pick.Selection
	// Query is empty if there is none, or if it has nothing but stop words.
	Query     []text.Word
	QueryText string

	Embedding, Similarity string // the caller's, or else the method's own
	Topics                int
	Weights               []float64
	Ranker                any                // the decoded weights, of the kind that the method or embedding needs
	Progress              func(done float64) // never nil

	Notices []string

	relevance []float64
	shortlist []int
}

// Notice tells the reader something, once.
func (j *Job) Notice(message string) {
	if !slices.Contains(j.Notices, message) {
		j.Notices = append(j.Notices, message)
	}
}

// All returns the index of every sentence.
func (j *Job) All() []int {
	all := make([]int, len(j.Text.Sentences))
	for i := range all {
		all[i] = i
	}
	return all
}

// Run runs the method and returns the summary. Where the method stops short of a number of sentences,
// picks nothing or uses up its shortlist, the most central sentences make up the rest.
func (j *Job) Run(ctx context.Context, m *Method) ([]pick.Choice, error) {
	if err := m.Run(ctx, j); err != nil {
		return nil, err
	}
	spent := j.shortlist != nil && !slices.ContainsFunc(j.shortlist, j.Pick.Open)
	if !j.Pick.Full() && (spent || j.Pick.Budget.Sentences > 0 || len(j.Pick.Chosen) == 0) {
		if err := j.Rank(ctx, j.All(), centrality(j.Space)); err != nil {
			return nil, err
		}
	}
	return j.Pick.Finish(), ctx.Err()
}
