package eval

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/lines"
)

// titleRows is how many rows of titles and column names may stand on top of a test.
const titleRows = 4

// ReadWordTest reads a test in one of the layouts that docs/training.md lists,
// and tells its kind from what most of its lines look like.
func ReadWordTest(r io.Reader) (*WordTest, error) {
	var rows []string
	var numbers []int
	err := lines.Each(r, func(number int, line string) error {
		// A colon starts a section of analogies. Column names in a comment still show where the titles end.
		if fields := lines.Fields(line); len(fields) > 0 && (!strings.ContainsAny(fields[0][:1], "#:") || len(rows) == 0 && isHeader(fields)) {
			rows, numbers = append(rows, line), append(numbers, number)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	t := &WordTest{kind: likeliestKind(rows)}
	if t.kind == nil {
		return nil, errors.New("this is not a test of analogies, word or sentence similarity, clustering or synonyms, nor a glossary")
	}
	headed, wordFirst := false, false
	for i, row := range rows {
		item, ok := t.kind.parse(row)
		fields := plainFields(row)
		switch {
		case i < titleRows && isHeader(fields):
			t.items, headed, wordFirst = nil, true, strings.EqualFold(strings.TrimLeft(fields[0], "# "), "word")
		case t.kind.name == "clustering" && len(fields) == 1: // published sets have rows with no word
		case ok && wordFirst && t.kind.name == "clustering":
			item, _ = member(fields[1], fields[0])
			t.items = append(t.items, item)
		case ok:
			t.items = append(t.items, item)
		case headed || i >= titleRows || len(t.items) > 0:
			return nil, fmt.Errorf("line %d: %.60q does not fit a test of %s, whose lines are like %s", numbers[i], row, t.kind.name, t.kind.example)
		}
	}
	if len(t.items) == 0 {
		return nil, errors.New("the test has no items")
	}
	return t, nil
}

func likeliestKind(rows []string) (best *wordTestKind) {
	sample, most := rows[:min(len(rows), 200)], 0
	for _, kind := range wordTestKinds() {
		fits := 0
		for _, row := range sample {
			if _, ok := kind.parse(row); ok {
				fits++
			}
		}
		// A row may fit several kinds, so one odd entry must not tip the balance.
		if fits > most+most/4 {
			best, most = kind, fits
		}
	}
	return best
}

func isHeader(fields []string) bool {
	return len(fields) > 1 && isColumnName(fields[0]) && isColumnName(fields[1])
}

func isColumnName(field string) bool {
	name := strings.Trim(strings.ToLower(field), "# _12")
	return slices.Contains([]string{"word", "category", "class", "label", "question", "answer"}, name)
}
