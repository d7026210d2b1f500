package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// In ems.
const (
	wordSpace   = 0.15 // a wider gap is a space
	widestSpace = 0.8  // a wider one may be a gutter: LaTeX's is 1
	sameLine    = 0.5  // baselines that are closer are one line, with its superscripts
)

type style struct {
	font string
	size float64
}

func (s style) sameSize(other style) bool {
	return math.Abs(s.size-other.size) <= 0.06*max(s.size, other.size)
}

// A fragment is a stretch of a line with no wide gap. Its y is its baseline's distance from the top of the page.
type fragment struct {
	text           string
	left, right, y float64
	style               // of most of its text
	mixed          bool // in more than one font
}

// A sheet is a page, turned so that its text is upright. Its fragments run from top to bottom.
type sheet struct {
	height    float64
	fragments []fragment
}

func newSheet(p Page) sheet {
	// Text at another angle than most is a stamp, a watermark or an axis label.
	quarterTurns := func(r Run) float64 { return math.Mod(math.Round(r.Angle/(math.Pi/2)*20)/20+4, 4) }
	turns := commonest(p.Runs, func(r Run) (float64, int) { return quarterTurns(r), len(r.Text) })
	sin, cos := math.Sincos(turns * math.Pi / 2)
	sin, cos = math.Round(sin*1e6)/1e6, math.Round(cos*1e6)/1e6
	height := math.Abs((p.Right-p.Left)*sin) + math.Abs((p.Top-p.Bottom)*cos)

	s := sheet{height: height}
	var open []fragment
	flush := func() {
		if len(open) > 0 {
			s.fragments = append(s.fragments, join(open))
		}
		open = open[:0]
	}
	for _, r := range p.Runs {
		x, y := r.X-(p.Left+p.Right)/2, r.Y-(p.Bottom+p.Top)/2
		left := x*cos + y*sin
		f := fragment{text: clean(r.Text), left: left, right: left + r.Width, y: height/2 + x*sin - y*cos}
		f.style = style{r.Font, math.Round(r.Size*10) / 10}
		if strings.TrimSpace(f.text) == "" || quarterTurns(r) != turns || !(f.size > 0) || math.IsNaN(f.right+f.y) {
			continue
		}
		if len(open) == 1 && isDropCap(open[0], f) {
			open[0].y, open[0].style, open[0].right = f.y, f.style, f.left
		} else if len(open) > 0 && !adjoins(open[len(open)-1], f) {
			flush()
		}
		open = append(open, f)
	}
	flush()
	slices.SortStableFunc(s.fragments, func(a, b fragment) int { return cmp.Compare(a.y, b.y) })
	return s
}

func adjoins(a, b fragment) bool {
	em := max(a.size, b.size)
	return math.Abs(a.y-b.y) < sameLine*em && max(b.left-a.right, a.left-b.right) < widestSpace*em
}

func isDropCap(capital, next fragment) bool {
	return utf8.RuneCountInString(capital.text) == 1 && unicode.IsUpper(firstRune(capital.text)) && capital.size > 1.8*next.size &&
		math.Abs(next.left-capital.right) < next.size && next.y < capital.y && next.y > capital.y-capital.size
}

// join makes one fragment of neighbours on a line.
func join(parts []fragment) fragment {
	whole := fragment{style: lineStyle(parts)}
	whole.left, whole.right = extent(parts)
	var text []byte
	for i, f := range parts {
		if f.style == whole.style {
			whole.y = f.y
		}
		if i > 0 {
			before := parts[i-1]
			if isNoteMark(before, f) || f.text == before.text && math.Abs(f.left-before.left) < 0.1*f.size { // drawn twice, to look bold
				continue
			}
			if max(f.left-before.right, before.left-f.right) > wordSpace*max(f.size, before.size) {
				text = append(text, ' ')
			}
		}
		whole.mixed = whole.mixed || f.mixed || f.font != whole.font && strings.ContainsFunc(f.text, unicode.IsLetter)
		text = append(text, f.text...)
	}
	whole.text = placeAccents(strings.Join(strings.Fields(string(text)), " "))
	return whole
}

// isNoteMark tells the raised number of a footnote from an exponent, which follows a digit or a short symbol.
func isNoteMark(before, f fragment) bool {
	if f.size > 0.85*before.size || before.y-f.y < 0.2*before.size || strings.Trim(f.text, "0123456789,–*∗†‡ ") != "" {
		return false
	}
	word := before.text[strings.LastIndexByte(before.text, ' ')+1:]
	return strings.ContainsRune(".,;:”’\"", lastRune(word)) || len(word) > 3 && unicode.IsLetter(lastRune(word))
}

// rows groups fragments, which run from top to bottom, by baseline. Each row runs from left to right.
func rows(fragments []fragment) [][]fragment {
	var rows [][]fragment
	for len(fragments) > 0 {
		first, n := fragments[0], 1
		for n < len(fragments) && fragments[n].y-first.y < sameLine*max(first.size, fragments[n].size) {
			n++
		}
		row := slices.Clone(fragments[:n])
		slices.SortStableFunc(row, func(a, b fragment) int { return cmp.Compare(a.left, b.left) })
		rows, fragments = append(rows, row), fragments[n:]
	}
	return rows
}

// lineStyle goes by the largest words, as code and small capitals in a line are smaller than its type.
func lineStyle(parts []fragment) style {
	var largest style
	for _, f := range parts {
		if f.size > largest.size && len(f.text) > 3 {
			largest = f.style
		}
	}
	return commonest(parts, func(f fragment) (style, int) {
		if f.size < largest.size && !f.sameSize(largest) {
			return f.style, 0
		}
		return f.style, len(f.text)
	})
}

func commonStyle(fragments []fragment) style {
	return commonest(fragments, func(f fragment) (style, int) { return f.style, len(f.text) })
}

// commonest returns the key with the most weight; of equals, the one that got there first.
func commonest[T any, K comparable](items []T, weigh func(T) (key K, weight int)) K {
	totals := map[K]int{}
	var best K
	for _, item := range items {
		key, weight := weigh(item)
		if totals[key] += weight; totals[key] > totals[best] {
			best = key
		}
	}
	return best
}

// quantile sorts values and returns the one at the given share, or 0 if there is none.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)-1)+0.5)]
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}
