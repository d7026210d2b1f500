package vectors

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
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
	lines := bufio.NewScanner(r)
	for line, titled := 1, false; lines.Scan(); line++ {
		word, count, err := parseCount(lines.Text())
		if err != nil && (titled || !math.IsInf(lowest, 1)) {
			return 0, fmt.Errorf("line %d: %w", line, err)
		}
		titled = titled || err != nil // one title or header row may stand on top
		if _, ok := counts[word]; ok {
			counts[word] += count
		}
		if count > 0 {
			lowest = min(lowest, count)
		}
	}
	if err := lines.Err(); err != nil {
		return 0, err
	}
	for word, count := range counts {
		if count == 0 {
			counts[word] = lowest
			missing++
		}
	}
	if missing == len(t.Words) {
		return 0, errors.New(`it has a count for none of the words: expected lines such as "fern 120"`)
	}
	t.sortBy(counts)
	return missing, nil
}

// parseCount returns no word for an empty line.
func parseCount(line string) (word string, count float64, err error) {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if line == "" {
		return "", 0, nil
	}
	number := strings.TrimLeftFunc(line[max(0, strings.LastIndexFunc(line, unicode.IsSpace)):], unicode.IsSpace)
	count, err = strconv.ParseFloat(number, 64)
	if err != nil || !(count >= 0 && count <= 1e18) {
		return "", 0, fmt.Errorf(`%.40q is not a word, a space and a count, as in "fern 120"`, line)
	}
	return strings.ToLower(strings.TrimSpace(strings.TrimSuffix(line, number))), count, nil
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
