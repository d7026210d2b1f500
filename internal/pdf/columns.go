package pdf

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

const (
	deepestSplit    = 3  // allows four columns
	guttersTried    = 8  // on one page
	narrowestColumn = 8  // ems
	shortestColumn  = 3  // lines
	widestGutter    = 12 // ems, from where a left column's lines end
)

// A band is a slice of a page from side to side: either two columns, or all in left.
type band struct{ left, right []fragment }

// columns cuts fragments into pieces that each read from top to bottom, and returns those in reading order.
// It goes by position alone, as some programs draw a page row by row, across its columns.
func columns(fragments []fragment, depth int) [][]fragment {
	var best []band
	most := 0
	for _, x := range gutters(fragments) {
		bands, inColumns := cutAt(fragments, x)
		if inColumns > most {
			best, most = bands, inColumns
		}
	}
	if depth == 0 || most == 0 {
		return [][]fragment{fragments}
	}
	var pieces [][]fragment
	for _, b := range best {
		pieces = append(pieces, columns(b.left, depth-1)...)
		if len(b.right) > 0 {
			pieces = append(pieces, columns(b.right, depth-1)...)
		}
	}
	return pieces
}

// gutters returns places just left of where much text starts.
func gutters(fragments []fragment) []float64 {
	weights := map[float64]int{}
	for _, f := range fragments {
		weights[math.Floor(f.left)-1] += len(f.text)
	}
	places := slices.SortedFunc(maps.Keys(weights), func(a, b float64) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b))
	})
	return places[:min(len(places), guttersTried)]
}

// cutAt parts the page at x wherever no line crosses x, and counts the fragments that end up in columns.
func cutAt(fragments []fragment, x float64) (bands []band, inColumns int) {
	whole := func(fragments []fragment) {
		if n := len(bands); n == 0 || len(bands[n-1].right) > 0 {
			bands = append(bands, band{})
		}
		last := &bands[len(bands)-1]
		last.left = append(last.left, fragments...)
	}
	var open []fragment
	flush := func() {
		var b band
		for _, f := range open {
			if f.left < x {
				b.left = append(b.left, f)
			} else {
				b.right = append(b.right, f)
			}
		}
		if len(b.right) > 0 && b.isColumns(x) {
			bands, inColumns = append(bands, b), inColumns+len(open)
		} else if len(open) > 0 {
			whole(open)
		}
		open = nil
	}
	for _, row := range rows(fragments) {
		// A line that overruns its column a little does not end the columns.
		crosses := slices.ContainsFunc(row, func(f fragment) bool { return f.left < x && f.right > x+f.size })
		slices.SortStableFunc(row, func(a, b fragment) int { return cmp.Compare(a.y, b.y) })
		if crosses {
			flush()
			whole(row)
		} else {
			open = append(open, row...)
		}
	}
	flush()
	return bands, inColumns
}

// isColumns tells columns from a table or a list of terms: both are wide, and prose fills the lines of one at least.
func (b band) isColumns(x float64) bool {
	overruns := 0
	for _, f := range b.left {
		if f.right > x {
			overruns++
		}
	}
	if 5*overruns >= len(b.left) { // x is inside a column, or left of all the text
		return false
	}
	leftStart, leftEnd := extent(b.left)
	rightStart, rightEnd := extent(b.right)
	em := b.left[0].size
	if fullLines(b.left) >= shortestColumn && x-leftEnd < widestGutter*em {
		return len(b.right) < shortestColumn || rightEnd-rightStart > narrowestColumn*em
	}
	// The left one may hold only figures.
	return fullLines(b.right) >= 3*shortestColumn && x-leftStart > 0.8*(rightEnd-rightStart)
}

func extent(fragments []fragment) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	for _, f := range fragments {
		left, right = min(left, f.left), max(right, f.right)
	}
	return left, right
}

// fullLines counts the lines that fill the width of a column of prose, and gives 0 if this is not one.
// Lines with wide gaps do not count, or a river through justified text would pass for a gutter.
func fullLines(fragments []fragment) int {
	left, right := extent(fragments)
	full := 0
	for _, f := range fragments {
		if f.right-f.left > max(0.75*(right-left), narrowestColumn*f.size) {
			full++
		}
	}
	if 4*full < len(rows(fragments)) {
		return 0
	}
	return full
}

// isTabular reports whether a row has gaps that justified text would not.
func isTabular(row []fragment) bool {
	const cellGap, longestLabel = 2.5, 8 // ems; bytes of a bullet or section number
	var gaps []float64
	for i := 1; i < len(row); i++ {
		if i > 1 || len(row[0].text) > longestLabel {
			gaps = append(gaps, (row[i].left-row[i-1].right)/row[i].size)
		}
	}
	if len(gaps) == 0 {
		return false
	}
	// Justification stretches all the spaces of a line alike, so it leaves single words at equal gaps.
	stretched := len(gaps) > 1 && slices.Max(gaps)-slices.Min(gaps) < 0.1 && !slices.ContainsFunc(row, isNumber)
	return slices.Max(gaps) > cellGap && !stretched
}

func isNumber(f fragment) bool { return letterShare(f.text) == 0 }
