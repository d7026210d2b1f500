package pdf

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/prose"
)

// A group is the lines of a paragraph that stand in one column.
type group struct {
	lines     []line
	kind      core.Kind
	continues bool
}

func paragraphs(lines []line, body style) []Paragraph {
	groups := groupLines(lines)
	for i := range groups {
		groups[i].kind = classify(groups[i].lines, body)
	}
	setFootnotesAside(groups, body)
	spelling := newSpelling(lines)
	var out []Paragraph
	for _, g := range link(groups) {
		p := Paragraph{Kind: g.kind, Text: spelling.join(g.lines), Page: g.lines[0].page, Continues: g.continues}
		if p.Kind == core.KindItem && !p.Continues {
			p.Text, _ = prose.CutMarker(p.Text)
		}
		if p.Text != "" {
			out = append(out, p)
		}
	}
	return out
}

func groupLines(lines []line) []group {
	leading := leading(lines)
	var groups []group
	start := 0
	for i := 1; i <= len(lines); i++ {
		if i == len(lines) || lines[i].column != lines[start].column || opensParagraph(lines[start:i], lines[i], leading) {
			groups, start = append(groups, group{lines: lines[start:i]}), i
		}
	}
	return groups
}

var caption = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:figure|fig\.|table|listing|algorithm) ?[\dIVX]+(\.\d+)*([:.|] | [-–—|:] | [A-Z]|$)`)
})

func classify(lines []line, body style) core.Kind {
	first := lines[0]
	text := spelling(nil).join(lines)
	item, marked := prose.CutMarker(text)
	oneFont := !slices.ContainsFunc(lines, func(l line) bool { return l.mixed || l.font != first.font })
	larger := first.size > body.size && !first.sameSize(body)
	bulleted := marked && letterShare(text[:len(text)-len(item)]) == 0 && !strings.ContainsAny(text[:1], "0123456789")
	indent := (first.left - first.start) / first.size
	switch {
	case prose.IsReferencesTitle(text):
		return core.KindHeading
	case first.tabular, first.size < 0.72*body.size, caption().MatchString(text), strings.Contains(text, ". . . . ."), strings.Contains(text, "......"):
		return core.KindAside
	case letterShare(item) < 0.5 && !(prose.EndsSentence(text) && letterShare(item) > 0.25):
		return core.KindAside // a formula
	case bulleted:
		return core.KindItem
	case larger && len(lines) <= 4 && !strings.HasSuffix(text, "."), oneFont && first.font != body.font && len(lines) <= 2 && prose.IsLabel(text) && !isCode(text):
		return core.KindHeading
	case marked:
		return core.KindItem
	case isCode(text) && first.font != body.font:
		return core.KindAside
	case indent > 1.9 && indent < 4 && lines[len(lines)-1].left >= first.left-1 && first.right < first.end-4*first.size,
		indent > 1 && indent < 4 && len(lines) > 1 && lines[1].left >= first.left-1 && first.sameSize(body):
		return core.KindItem // whose bullet is a shape, as browsers draw it
	case len(lines) == 1 && prose.IsLabel(text) && !prose.EndsSentence(text) && (first.right < first.end-4*first.size || indent > 4):
		return core.KindAside // a name, a date or a label
	}
	return core.KindParagraph
}

func isCode(text string) bool {
	return strings.ContainsAny(text, "{}=_<>\\$") && !prose.EndsSentence(text) || strings.HasSuffix(text, ");")
}

// setFootnotesAside marks the small type under the last body text of a column.
func setFootnotesAside(groups []group, body style) {
	small := func(g group) bool { return g.lines[0].size < body.size && !g.lines[0].sameSize(body) }
	for end := len(groups); end > 0; {
		column, start := groups[end-1].lines[0].column, end
		inColumn := func(i int) bool { return i >= 0 && groups[i].lines[0].column == column }
		for inColumn(start-1) && small(groups[start-1]) {
			start--
		}
		// Small type under a heading is that heading's section, as an abstract is.
		for i := start; i < end && inColumn(start-1) && groups[start-1].kind != core.KindHeading; i++ {
			if groups[start-1].lines[0].sameSize(body) && (len(groups[start-1].lines) > 1 || groups[start-1].kind != core.KindAside) {
				groups[i].kind = core.KindAside
			}
		}
		for end = start; inColumn(end - 1); {
			end--
		}
	}
}

// link finds the paragraphs that go on in the next column, and moves the footnotes and figures that
// interrupt one to after its end.
func link(groups []group) []group {
	var out, asides []group
	for i, g := range groups {
		// What stands in the middle of a sentence is no heading: it may be a running head that only one page has.
		if n := len(out); g.kind == core.KindHeading && n > 0 && i+1 < len(groups) &&
			prose.StartsLower(groups[i+1].lines[0].text) && carriesOn(out[n-1], groups[i+1]) {
			g.kind = core.KindAside
		}
		if g.kind == core.KindAside {
			asides = append(asides, g)
			continue
		}
		if n := len(out); n > 0 && carriesOn(out[n-1], g) {
			g.kind, g.continues = out[n-1].kind, true
		} else {
			out, asides = append(out, asides...), nil
		}
		out = append(out, g)
	}
	return append(out, asides...)
}

func carriesOn(before, g group) bool {
	a, b := before.lines[len(before.lines)-1], g.lines[0]
	if before.kind == core.KindHeading || g.kind != core.KindParagraph || !a.sameSize(b.style) || b.page > a.page+2 {
		return false
	}
	if a.column == b.column { // around a figure
		return runsOn(a, b) && room(a, b) < 1
	}
	if runsOn(a, b) {
		return true
	}
	// A full line may end a sentence, or only an abbreviation: the splitter can tell.
	return room(a, b) < 1 && (b.left-b.start < 0.7*b.size || !prose.EndsSentence(a.text))
}
