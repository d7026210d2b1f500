package pdf

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pith/pith/internal/prose"
)

// An edge is a row near the top or the foot of a page, which may be a running head or a page number.
type edge struct {
	fragment
	page       int
	from, to   float64 // the baselines that it spans
	apart      bool    // from the text next to it, by more than lines usually are
	inMargin   bool
	outermost  bool
	short      bool     // in ink, for the width of the text
	signatures []string // what it would share with its like on other pages
}

// dropFurniture removes running heads, running feet and page numbers.
func dropFurniture(sheets []sheet, body style) {
	var all []edge
	for i, s := range sheets {
		all = append(all, s.edges(i, body)...)
	}
	seen := map[string][]edge{}
	for _, e := range all {
		for _, signature := range e.signatures {
			seen[signature] = append(seen[signature], e)
		}
	}
	for _, e := range all {
		if e.isFurniture(seen, len(sheets), body) {
			s := &sheets[e.page]
			s.fragments = slices.DeleteFunc(s.fragments, func(f fragment) bool { return f.y >= e.from && f.y <= e.to })
		}
	}
}

func (e edge) isFurniture(seen map[string][]edge, pages int, body style) bool {
	if e.size > 1.15*body.size && e.page == 0 { // the title, which later heads may repeat
		return false
	}
	for _, signature := range e.signatures {
		alike := 0
		for _, other := range seen[signature] {
			if other.page != e.page && math.Abs(other.y-e.y) < sameLine*e.size {
				alike++
			}
			// Two chapters may open alike, so on many pages one match is not enough.
			if alike > 1 || alike == 1 && pages < 6 {
				return e.isRepeatedFurniture(signature, 2*len(seen[signature]) > pages, body)
			}
		}
	}
	// With nothing to compare it to, it has to look the part.
	return e.apart && (isPageNumber(e.text) || e.outermost && e.inMargin && e.size < 0.95*body.size && !prose.EndsSentence(e.text))
}

// isRepeatedFurniture judges a row that other pages have too. Prose can repeat by chance, so it takes a second sign.
func (e edge) isRepeatedFurniture(signature string, onMostPages bool, body style) bool {
	switch {
	case signature[0] != '=' && isPageNumber(e.text), e.apart && e.size <= 1.15*body.size:
		return true
	case onMostPages:
		return e.apart || e.style != body || e.outermost && e.short && !prose.EndsSentence(e.text)
	}
	return false
}

func (s sheet) edges(page int, body style) []edge {
	const most, zone, margin = 3, 0.2, 0.1 // rows at each end; shares of the height
	rows := rows(s.fragments)
	var gaps []float64
	for i := 1; i < len(rows); i++ {
		gaps = append(gaps, rows[i][0].y-rows[i-1][0].y)
	}
	usual := min(max(quantile(slices.Clone(gaps), 0.4), 1.2*body.size), 2.4*body.size)
	wide := func(gap float64) bool { return gap > 1.2*usual }
	left, right := extent(s.fragments)
	var edges []edge
	for i, row := range rows {
		var inward []float64 // the gaps that may set this row apart
		depth := row[0].y / s.height
		switch {
		case i < most && depth < zone:
			inward = gaps[i:min(most, len(gaps))]
		case i >= len(rows)-most && depth > 1-zone:
			inward, depth = gaps[max(0, len(gaps)-most):i], 1-depth
		default:
			continue
		}
		e := edge{fragment: join(row), page: page, from: math.Inf(1), to: math.Inf(-1)}
		ink := 0.0
		for _, f := range row {
			e.from, e.to, ink = min(e.from, f.y), max(e.to, f.y), ink+f.right-f.left
		}
		// A head of several lines is set apart as a whole, but prose next to a paragraph break is not.
		e.apart = len(inward) == 0 || (i == 0 && wide(gaps[0])) || (i == len(gaps) && wide(gaps[i-1])) ||
			slices.ContainsFunc(inward, wide) && e.style != body
		e.outermost, e.inMargin, e.short = i == 0 || i == len(gaps), depth < margin, ink < 0.8*(right-left)
		e.signatures = signatures(e.text, page)
		edges = append(edges, e)
	}
	return edges
}

// signatures returns a row's words without their digits and, since a head changes with the chapter,
// how far any number at its ends is from the page's.
func signatures(text string, page int) []string {
	all := []string{"=" + strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || r == ' ' {
			return -1
		}
		return r
	}, text)}
	words := strings.Fields(text)
	for _, word := range slices.Compact([]string{words[0], words[len(words)-1]}) {
		if n, err := strconv.Atoi(word); err == nil {
			all = append(all, strconv.Itoa(n-page))
		}
	}
	return all
}

// isPageNumber matches "7", "- 7 -", "vii", "7/12" and "Page 7 of 12".
func isPageNumber(text string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if word != "page" && word != "of" && strings.Trim(word, "0123456789-–—/|[]") != "" && strings.Trim(word, "ivx") != "" {
			return false
		}
	}
	return true
}
