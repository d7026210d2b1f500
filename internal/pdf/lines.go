package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pith/pith/internal/prose"
)

// A line is a row of one column.
type line struct {
	fragment
	*column
	margin  float64 // where it had to wrap
	tabular bool
}

type column struct {
	page       int
	start, end float64 // its usual margins
}

func columnLines(fragments []fragment, page int) []line {
	c := &column{page: page}
	var lines []line
	var lefts, rights, cells []float64
	for _, row := range rows(fragments) {
		l := line{fragment: join(row), column: c, tabular: isTabular(row)}
		if l.tabular {
			cells = cells[:0]
			for _, cell := range row[1:] {
				cells = append(cells, cell.left)
			}
		} else if l.tabular = slices.ContainsFunc(cells, func(x float64) bool { return math.Abs(x-l.left) < 1 }); !l.tabular {
			cells = nil // it is no cell's second line, so the table is over
		}
		lines, lefts, rights = append(lines, l), append(lefts, l.left), append(rights, l.right)
	}
	c.start, c.end = quantile(lefts, 0.1), quantile(rights, 0.9)
	for i := range lines {
		lines[i].margin = c.end
		if isJustified(lines, i) {
			lines[i].margin = lines[i].right
		}
	}
	return lines
}

// isJustified reports whether line i ends just where two near it do. An abstract or a quotation has margins of its own.
func isJustified(lines []line, i int) bool {
	const near = 6
	alike := 0
	for _, other := range lines[max(0, i-near):min(len(lines), i+near+1)] {
		if math.Abs(other.right-lines[i].right) < 0.03*other.size {
			alike++
		}
	}
	return alike > 2 && lines[i].right-lines[i].left > 2*narrowestColumn*lines[i].size
}

// leading returns the usual distance between the lines of a paragraph, in ems.
func leading(lines []line) float64 {
	var steps []float64
	for i := 1; i < len(lines); i++ {
		a, b := lines[i-1], lines[i]
		if a.column == b.column && a.sameSize(b.style) && runsOn(a, b) {
			steps = append(steps, (b.y-a.y)/b.size)
		}
	}
	return max(quantile(steps, 0.5), 1.15)
}

// runsOn reports whether a sentence plainly goes from a to b.
// In a script without capitals, a full line is the only sign.
func runsOn(a, b line) bool {
	return !prose.EndsSentence(a.text) && (prose.StartsLower(b.text) || unicode.Is(unicode.Lo, firstRune(b.text)) && room(a, b) < 2)
}

// room returns how many ems would be left of a's line if the first word of b had been set on it.
// Where that is positive, the line was ended on purpose.
func room(a, b line) float64 {
	word, _, _ := strings.Cut(b.text, " ")
	if isUnspaced(firstRune(word)) {
		word = string(firstRune(word))
	}
	letter := (b.right - b.left) / float64(utf8.RuneCountInString(b.text))
	return (a.margin - a.right - letter*float64(utf8.RuneCountInString(word)+1)) / a.size
}

// opensParagraph reports whether b starts a new paragraph after the lines of one in its column.
// A missed break costs little, as sentences end anyway. A false one cuts a sentence in two.
func opensParagraph(paragraph []line, b line, leading float64) bool {
	a := paragraph[len(paragraph)-1]
	step := (b.y - a.y) / max(a.size, b.size)
	ended := prose.EndsSentence(a.text) || strings.HasSuffix(a.text, ":")
	indent := (b.left - a.left) / b.size
	_, inItem := prose.CutMarker(paragraph[0].text)
	_, marked := prose.CutMarker(b.text)
	switch {
	case !a.sameSize(b.style), a.tabular, b.tabular, step > 1.8*leading:
		return true
	case marked && (ended || inItem || room(a, b) > 0 || !unicode.In(firstRune(b.text), unicode.Digit, unicode.Letter, unicode.Punct) || firstRune(b.text) == '•'):
		return true
	case runsOn(a, b):
		return room(a, b) > 8 && (step > 1.2*leading || a.font != b.font && !a.mixed && !b.mixed)
	case step > 1.2*leading:
		return true
	case a.font != b.font && !a.mixed && (room(a, b) > 0 || ended && !b.mixed):
		return true
	case ended:
		hanging := inItem && len(paragraph) == 1
		return room(a, b) > 1 || indent > 0.7 && !hanging || indent < -0.7 && (inItem || len(paragraph) > 1)
	}
	centred := math.Abs(a.left+a.right-b.left-b.right) < b.size && math.Abs(indent) > 0.7
	return room(a, b) > 4 && !centred && !strings.HasSuffix(a.text, ",")
}

func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("，。、；：ー", r)
}

// letterShare returns how much of text, spaces apart, is letters.
func letterShare(text string) float64 {
	letters, all := 0, 0
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsMark(r) {
			letters++
		}
		if r != ' ' {
			all++
		}
	}
	return float64(letters) / float64(max(all, 1))
}
