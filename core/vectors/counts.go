package vectors

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pith/pith/core/internal/lines"
)

const (
	separators = " \t,;"
	titleLines = 5 // how far down a title or a header row may stand
)

// ReadCounts reads lines of a word and its count, and sorts the table by
// falling count. Spellings that differ in case are added up. A word that the
// file lacks gets the lowest count, and the number of those is returned.
func (t *Table) ReadCounts(r io.Reader) (missing int, err error) {
	counts := make(map[string]float64, len(t.Words))
	for _, word := range t.Words {
		counts[word] = 0
	}
	lowest := math.Inf(1)
	err = lines.Each(r, func(number int, line string) error {
		word, count, err := parseCount(line)
		if err != nil && number <= titleLines && math.IsInf(lowest, 1) {
			return nil
		}
		if _, ok := counts[word]; ok {
			counts[word] += count
		}
		if count > 0 {
			lowest = min(lowest, count)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	for word, count := range counts {
		if count == 0 {
			counts[word] = lowest
			missing++
		}
	}
	if missing == len(t.Words) {
		return 0, errors.New(`it has a count for none of the words: expected lines such as "fern 1200"`)
	}
	t.sortBy(counts)
	return missing, nil
}

// parseCount returns no word for a spreadsheet's empty row.
func parseCount(line string) (word string, count float64, err error) {
	line = strings.TrimRight(line, separators)
	if line == "" {
		return "", 0, nil
	}
	at := strings.LastIndexAny(line, " \t")
	if at < 0 {
		at = strings.IndexAny(line, separators)
	}
	count, err = strconv.ParseFloat(strings.Trim(line[at+1:], `"`), 64)
	if at < 0 || err != nil || !(count >= 0 && count <= 1e18) {
		return "", 0, fmt.Errorf(`%.40q is not a word and a count, as in "fern 1200"`, line)
	}
	return strings.ToLower(strings.Trim(line[:at], separators+`"`)), count, nil
}

func (t *Table) sortBy(counts map[string]float64) {
	order, keys := make([]int, len(t.Words)), make([]float64, len(t.Words))
	for i, word := range t.Words {
		order[i], keys[i] = i, counts[word]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(keys[b], keys[a]) })
	sorted := Table{Dims: t.Dims, Vectors: make([]float32, 0, len(t.Vectors))}
	for _, i := range order {
		sorted.Words = append(sorted.Words, t.Words[i])
		sorted.Counts = append(sorted.Counts, keys[i])
		sorted.Vectors = append(sorted.Vectors, t.Row(i)...)
	}
	*t = sorted
}
