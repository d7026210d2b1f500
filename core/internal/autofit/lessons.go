// Package autofit fits the networks of the auto method to cases with references.
package autofit

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/vectors"
)

// A Lesson is a case made ready to learn from.
type Lesson struct {
	view       *features.View
	references []reference
	length     int // of a reference, in words
	weight     float32
	half       int // 0 or 1, and the same for all lessons on the same documents
}

// A reference counts the stems and pairs that it shares with the text.
type reference struct{ stems, pairs map[int32]int }

func (r reference) stemCounts() map[int32]int { return r.stems }
func (r reference) pairCounts() map[int32]int { return r.pairs }

// A set gives at most so many cases and words, which bounds memory and time.
const (
	mostCases = 4000
	mostWords = 4_000_000
)

// Lessons prepares one set of cases, and variants of them. Together they weigh their number to the
// power 0.4, so that a large set teaches more than a small one but does not rule.
func Lessons(ctx context.Context, cases []eval.Case, model *vectors.Model, random *rand.Rand) ([]Lesson, error) {
	var lessons []Lesson
	var sheets sheetCache
	words := 0
	for g, group := range shuffledGroups(cases, random) {
		if len(lessons) >= mostCases || words >= mostWords {
			break
		}
		for _, c := range append(group[:len(group):len(group)], variants(group, cases, random)...) {
			sheet, fresh, err := sheets.get(ctx, c.Documents, model)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.Source, err)
			}
			if sheet == nil {
				continue
			}
			if fresh {
				words += sheet.Text.Length
			}
			lesson, err := newLesson(ctx, sheet, c)
			if err != nil {
				return nil, err
			}
			lesson.half = g % 2
			lessons = append(lessons, lesson)
		}
	}
	for i := range lessons {
		const typicalSet, setPower = 1000, 0.4
		lessons[i].weight = float32(math.Pow(float64(len(lessons))/typicalSet, setPower-1))
	}
	return lessons, nil
}

// shuffledGroups returns the runs of cases that ask different things of the same documents.
func shuffledGroups(cases []eval.Case, random *rand.Rand) [][]eval.Case {
	var groups [][]eval.Case
	from := 0
	for i := range cases {
		if i+1 == len(cases) || !sameDocuments(cases[i].Documents, cases[i+1].Documents) {
			groups, from = append(groups, cases[from:i+1]), i+1
		}
	}
	random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	return groups
}

func sameDocuments(a, b []core.Document) bool {
	return slices.EqualFunc(a, b, func(a, b core.Document) bool {
		return a.Text == b.Text && a.Title == b.Title && slices.Equal(a.Blocks, b.Blocks)
	})
}

// A sheetCache keeps the sheet of the last documents.
type sheetCache struct {
	documents []core.Document
	sheet     *features.Sheet
}

// get returns the documents' sheet, or nil if they have too few sentences to choose among.
func (c *sheetCache) get(ctx context.Context, documents []core.Document, model *vectors.Model) (sheet *features.Sheet, fresh bool, err error) {
	if sameDocuments(documents, c.documents) {
		return c.sheet, false, nil
	}
	prepared, err := core.Prepare(ctx, documents, model)
	if err != nil {
		return nil, false, err
	}
	space := methods.InputOf(prepared).Space
	if len(space.Text.Sentences) < 2 {
		return nil, false, nil
	}
	c.documents = documents
	c.sheet, err = features.NewSheet(ctx, space)
	return c.sheet, true, err
}

func newLesson(ctx context.Context, sheet *features.Sheet, c eval.Case) (Lesson, error) {
	view, err := features.NewView(ctx, sheet, sheet.Text.Parse(c.Query))
	lesson := Lesson{view: view}
	for _, summary := range c.References {
		r, previous := reference{map[int32]int{}, map[int32]int{}}, int32(-1)
		for _, w := range sheet.Text.Parse(summary) {
			if w.Stem >= 0 {
				r.stems[w.Stem]++
				if previous >= 0 {
					r.pairs[sheet.Pair(previous, w.Stem)]++
				}
			}
			previous = w.Stem
			lesson.length++
		}
		lesson.references = append(lesson.references, r)
	}
	lesson.length /= len(c.References)
	return lesson, err
}
