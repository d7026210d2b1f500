package read

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

const (
	// maxParts bounds the parser's memory. A line is a part of each block that it stands in. A mark,
	// such as a bracket or a star, is one part, and a table's cell is two.
	maxParts = 500_000
	// maxSearch bounds its time, and that of Readability. From each mark it may search the whole paragraph
	// for a partner.
	maxSearch = 500_000_000 // bytes
)

var (
	errParts = errors.New("the Markdown has more than the limit of 500,000 lines, marks and table cells: " +
		"split the file, or rename it to .txt")
	errSearch = errors.New("the Markdown has so many links, notes or marks together that pairing them would pass the limit " +
		"of 500 MB searched: break up its longest paragraph, or rename the file to .txt")
	errExpanded = fmt.Errorf("with its links written out, the Markdown is larger than the limit of %d MB", MaxFileBytes>>20)
)

// A meter follows goldmark through a file, and stops it at a limit or when ctx ends. Goldmark has no
// limits of its own, and no way to fail, so the meter stops it by a panic that convert recovers.
type meter struct {
	text.Reader
	ctx           context.Context
	state         parser.Context
	page          strings.Builder
	parts, search int
}

type meterStop struct{ err error }

// convert returns Markdown as HTML.
func convert(ctx context.Context, md goldmark.Markdown, source []byte) (page string, err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case meterStop:
			err = stop.err
		default:
			panic(stop)
		}
	}()
	m := &meter{Reader: text.NewReader(source), ctx: ctx, state: parser.NewContext()}
	// Each footnote, and each escaped bar in a table, is looked for among all the others.
	for _, mark := range []string{"[^", `\|`} {
		n := bytes.Count(source, []byte(mark))
		m.spend(0, n*n)
	}
	first := util.Prioritized(m, -1)
	md.Parser().AddOptions(parser.WithInlineParsers(first), parser.WithParagraphTransformers(first))
	err = md.Renderer().Render(m, source, md.Parser().Parse(m, parser.WithContext(m.state)))
	return m.page.String(), err
}

func (m *meter) spend(parts, search int) {
	m.parts, m.search = m.parts+parts, m.search+search
	switch {
	case m.parts > maxParts:
		panic(meterStop{errParts})
	case m.search > maxSearch:
		panic(meterStop{errSearch})
	case m.parts%256 == 0 && m.ctx.Err() != nil:
		panic(meterStop{m.ctx.Err()})
	}
}

// PeekLine is called before each block is opened.
func (m *meter) PeekLine() ([]byte, text.Segment) {
	if len(m.state.OpenedBlocks()) > maxDepth {
		panic(meterStop{errNesting})
	}
	return m.Reader.PeekLine()
}

// AdvanceLine is called after each line.
func (m *meter) AdvanceLine() {
	m.spend(len(m.state.OpenedBlocks()), 0)
	m.Reader.AdvanceLine()
}

// Transform sees each paragraph before it may become a table or a list of links' addresses.
func (m *meter) Transform(paragraph *ast.Paragraph, _ text.Reader, _ parser.Context) {
	lines, columns := paragraph.Lines(), 0
	for i := range lines.Len() {
		segment := lines.At(i)
		line := bytes.TrimSpace(segment.Value(m.Source()))
		if len(bytes.Trim(line, "|:- \t")) == 0 { // every row is filled out to the width of this one
			columns = max(columns, bytes.Count(bytes.Trim(line, "|"), []byte("|"))+1)
		}
		m.spend(2*columns, 0)
		if bytes.Contains(line, []byte("]:")) { // taking out an address moves all the lines after it
			const bytesPerLine = 16
			m.spend(0, bytesPerLine*(lines.Len()-i))
		}
	}
}

// Trigger lists the marks.
func (m *meter) Trigger() []byte { return []byte("[]<*_~`") }

// Parse sees each mark, and leaves it to the parsers that follow.
func (m *meter) Parse(block ast.Node, _ text.Reader, _ parser.Context) ast.Node {
	lines := block.Lines()
	m.spend(1, lines.At(lines.Len()-1).Stop-lines.At(0).Start)
	return nil
}

// Write takes the HTML, which repeats an address for each link to it.
func (m *meter) Write(html []byte) (int, error) {
	if m.page.Len()+len(html) > MaxFileBytes {
		panic(meterStop{errExpanded})
	}
	return m.page.Write(html)
}

// isTooDeep finds a line that opens more quotations and lists than HTML may nest. The parser would take
// quadratic time to get that far.
func isTooDeep(source string) bool {
	for line := range strings.Lines(source) {
		markers := line[:len(line)-len(strings.TrimLeft(line, "> \t-+*0123456789.)"))]
		depth := strings.Count(markers, ">")
		if strings.ContainsAny(markers, "-+*.)") {
			depth += (len(markers) - len(strings.TrimLeft(markers, " \t"))) / 2
		}
		for _, bullet := range []string{"- ", "+ ", "* ", ". ", ") "} {
			depth += strings.Count(markers, bullet)
		}
		if depth > maxDepth {
			return true
		}
	}
	return false
}
