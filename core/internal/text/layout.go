package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind says what a block or a unit is.
type Kind uint8

// Only prose and items can enter a summary.
const (
	Prose Kind = iota
	Heading
	Item
	Aside
)

// A Block is a stretch of a document that no sentence leaves.
type Block struct {
	Kind       Kind
	Start, End int
}

const (
	widestWrap     = 140 // characters; no program wraps later
	narrowestWrap  = 45  // below this, only a sentence that runs on shows that a line was wrapped
	wrapContext    = 3   // lines either side that show the width
	longestHeading = 12  // words
	longestTitle   = 20
	deepestHeading = 3 // more bare lines than this in a row are a list
)

type line struct {
	start, end int
	width      int  // in characters
	afterBlank bool // or first in the text
	fenced     bool // not one line but all those between two fences of backticks
}

// inferBlocks finds the paragraphs, headings and list items of plain text.
func inferBlocks(s string) []Block {
	lines := findLines(s)
	blocks := make([]Block, 0, len(lines))
	for i, l := range lines {
		body := s[l.start:l.end]
		if l.fenced {
			blocks = append(blocks, Block{Aside, l.start, l.end})
			continue
		}
		if n := len(blocks); !l.afterBlank && blocks[n-1].Kind != Heading && continues(s, lines, i, blocks[n-1].Kind) {
			blocks[n-1].End = l.end
			continue
		}
		block := Block{Prose, l.start, l.end}
		if n := hashes(body); n > 0 {
			block = Block{Heading, l.start + n, l.end}
		} else if n := marker(body); n > 0 {
			block = Block{Item, l.start + n, l.end}
		}
		blocks = append(blocks, block)
	}
	markHeadings(s, blocks)
	return blocks
}

// findLines returns the lines that have a letter or digit. Any other, such as a rule, counts as blank.
func findLines(s string) []line {
	var lines []line
	blank, opened, inside := true, -1, 0 // an open fence: the lines before it, and where its content starts
	for at := 0; at < len(s); {
		stop := at
		for stop < len(s) && s[stop] != '\n' && s[stop] != '\r' {
			stop++
		}
		start, end := trim(s, at, stop)
		hasText := strings.ContainsFunc(s[start:end], isWordRune)
		switch isFence := strings.HasPrefix(s[start:end], "```") && !strings.Contains(strings.TrimLeft(s[start:end], "`"), "`"); {
		case isFence && opened < 0:
			opened, inside, hasText = len(lines), stop, false
		case isFence:
			lines = append(lines[:opened], line{start: inside, end: at, afterBlank: true, fenced: true})
			opened, hasText = -1, false
		case hasText:
			lines = append(lines, line{start, end, utf8.RuneCountInString(s[start:min(end, start+4*widestWrap+4)]), blank, false})
		}
		blank, at = !hasText, stop+1
		if strings.HasPrefix(s[stop:], "\r\n") {
			at++
		}
	}
	return lines
}

// continues reports whether line i carries on the block of the given kind that the line before is in.
func continues(s string, lines []line, i int, kind Kind) bool {
	before, after := s[lines[i-1].start:lines[i-1].end], s[lines[i].start:lines[i].end]
	width, runsOn := wrapping(s, lines, i)
	// Text set in a proportional font is ragged, hence four fifths.
	full := width <= widestWrap && 5*(lines[i-1].width+1+utf8.RuneCountInString(firstField(after))) >= 4*width
	ended := endsSentence(before)
	switch {
	case hashes(after) > 0:
		return false
	case marker(after) > 0:
		// A wrap can leave a number or a dash first on its line.
		open := !ended && lastRune(before) != ':'
		return kind != Item && open && full && runsOn && !strings.HasPrefix(after, "1") && firstRune(after) != '•'
	case ended:
		return full && runsOn
	case unicode.IsLower(firstRune(after)), strings.ContainsRune(",-‐\u00AD，、", lastRune(before)), binders[lastField(before)]:
		return true
	case unspaced(lastRune(before)):
		return full && lines[i-1].width > longestTitle
	}
	return full && !isTitleCase(before) && (runsOn || width >= narrowestWrap && strings.ContainsFunc(after, isStop))
}

// wrapping returns the widest line near the break before line i, and whether a sentence plainly runs
// on over a break there.
func wrapping(s string, lines []line, i int) (width int, runsOn bool) {
	from, to := i-1, i
	for from > i-1-wrapContext && !lines[from].afterBlank {
		from--
	}
	for to < i+wrapContext && to+1 < len(lines) && !lines[to+1].afterBlank {
		to++
	}
	for j := from; j <= to; j++ {
		width = max(width, lines[j].width)
		if j > from && unicode.IsLower(firstRune(s[lines[j].start:])) && !endsSentence(s[:lines[j-1].end]) {
			runsOn = true
		}
	}
	return width, runsOn
}

func endsSentence(s string) bool {
	s = s[max(0, len(s)-longestField):]
	return isStop(lastRune(strings.TrimRightFunc(s, func(r rune) bool { return isCloser(r) || isSpace(r) })))
}

// isTitleCase reports whether s mixes cases, with a capital on every long word.
func isTitleCase(s string) bool {
	for word := range strings.FieldsSeq(s) {
		if len(word) > 4 && unicode.IsLower(firstRune(word)) {
			return false
		}
	}
	return strings.ContainsFunc(s, unicode.IsLower)
}

// hashes returns the length of a Markdown heading's opening, which people type in plain text too.
func hashes(line string) int {
	n := skip(line, 0, func(r rune) bool { return r == '#' })
	if n == 0 || n > 6 || !isSpace(firstRune(line[n:])) {
		return 0
	}
	return skip(line, n, isSpace)
}

// marker returns the length of the bullet or number that opens a list item, or 0.
func marker(line string) int {
	r, n := utf8.DecodeRuneInString(line)
	if strings.ContainsRune("•◦▪▫‣●○■□►▶✓✔・\uF0B7", r) {
		return skip(line, n, isSpace)
	}
	if !strings.ContainsRune("-*+–·", r) {
		label := strings.TrimPrefix(firstField(line), "(")
		n = len(firstField(line))
		if len(label) < 2 || len(label) > 4 || !strings.ContainsRune(".)", lastRune(label)) {
			return 0
		}
		name := label[:len(label)-1]
		numbered := strings.Trim(name, "0123456789") == "" || strings.Trim(name, "ivx") == ""
		// "A. Smith" is a name, but "A)" and "a." are labels.
		lettered := len(name) == 1 && (unicode.IsLower(rune(name[0])) || lastRune(label) == ')')
		if !numbered && !lettered {
			return 0
		}
	}
	if !isSpace(firstRune(line[n:])) {
		return 0
	}
	return skip(line, n, isSpace)
}

// markHeadings turns short, bare lines into headings where text follows them.
func markHeadings(s string, blocks []Block) {
	for i := 0; i < len(blocks); i++ {
		end := i
		for end < len(blocks) && isBare(s, blocks, end) {
			end++
		}
		introduced := i > 0 && lastRune(s[:blocks[i-1].End]) == ':'
		for j := i; j < end; j++ {
			if end < len(blocks) && end-i <= deepestHeading && !introduced {
				blocks[j].Kind = Heading
			} else if end-i > 1 {
				blocks[j].Kind = Item
			}
		}
		i = max(i, end-1)
	}
}

// isBare reports whether block i has the look of a heading.
func isBare(s string, blocks []Block, i int) bool {
	b := blocks[i]
	body := s[b.Start:b.End]
	if b.Kind == Heading || b.Kind == Aside || len(body) > 4*widestWrap || endsSentence(body) || strings.ContainsAny(body, "\n\r。") ||
		strings.ContainsRune(":;,—-}：", lastRune(body)) || unicode.IsLower(firstRune(body)) {
		return false
	}
	if b.Kind == Item {
		// "2. Methods" is a heading when it stands alone.
		numbered := strings.ContainsAny(s[max(0, b.Start-4):b.Start], "0123456789")
		if !numbered || i > 0 && blocks[i-1].Kind == Item || i+1 == len(blocks) || blocks[i+1].Kind == Item {
			return false
		}
	}
	if i == 0 || unspaced(firstRune(body)) {
		return CountWords(body) <= longestTitle && sentenceEnd(body, 0) == len(body)
	}
	return CountWords(body) <= longestHeading && (isDigit(body[0]) || sentenceEnd(body, 0) == len(body))
}
