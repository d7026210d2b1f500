package read

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/prose"
)

// A block is what every reader makes of its format. Rules that hold for all formats work on blocks.
type block struct {
	core.Block // Start and End are not known yet
	text       string
}

// assemble lays blocks out as one text. It reads well as plain text too, for those who go on to edit it.
func assemble(title string, blocks []block) core.Document {
	setReferencesAside(blocks)
	doc := core.Document{Title: strings.Join(strings.FieldsFunc(title, isBlank), " ")}
	var text strings.Builder
	for i, b := range blocks {
		switch {
		case i == 0:
		case b.Continues, b.Kind == core.KindItem && blocks[i-1].Kind == core.KindItem:
			text.WriteString("\n")
		default:
			text.WriteString("\n\n")
		}
		if b.Kind == core.KindItem && !b.Continues {
			text.WriteString("• ")
		}
		b.Start = text.Len()
		text.WriteString(b.text)
		b.End = text.Len()
		doc.Blocks = append(doc.Blocks, b.Block)
	}
	doc.Text = text.String()
	return doc
}

// A flow gathers running text into blocks, collapsing white space as a browser does.
type flow struct {
	blocks []block
	text   []byte // of the open block
	space  bool   // is due before the next character
	broken bool   // a line break is
	plain  bool   // some of the open block is not bold
}

// write adds text to the open block, which is of the given kind.
func (f *flow) write(kind core.Kind, text string, bold bool) {
	for _, r := range text {
		switch {
		case r == '\u00AD' || r == '\u200B': // places where a line may break
			continue
		case isBlank(r):
			f.space = true
			continue
		case f.broken && kind != core.KindHeading && !unicode.IsLower(r):
			f.end(kind)
		case f.space && len(f.text) > 0:
			f.text = append(f.text, ' ')
		}
		f.text = utf8.AppendRune(f.text, r)
		f.space, f.broken = false, false
		f.plain = f.plain || !bold
	}
}

// lineBreak ends the open block, unless the sentence plainly runs on.
func (f *flow) lineBreak() { f.space, f.broken = true, true }

// end closes the open block. People also make a heading with bold type, and a list by typing bullets.
func (f *flow) end(kind core.Kind) {
	text := string(f.text)
	if kind == core.KindParagraph {
		if item, ok := prose.CutMarker(text); !f.plain && prose.IsLabel(text) {
			kind = core.KindHeading
		} else if ok {
			kind, text = core.KindItem, item
		}
	}
	f.add(kind, text)
	*f = flow{blocks: f.blocks, text: f.text[:0]}
}

func (f *flow) add(kind core.Kind, text string) {
	if text = strings.TrimFunc(text, isBlank); text != "" {
		f.blocks = append(f.blocks, block{core.Block{Kind: kind}, text})
	}
}

// foldRow makes one aside of the blocks from start on, which are a table's row.
// A row with a long passage stays as it is: that table is there to lay out prose.
func (f *flow) foldRow(start int) {
	const passage = 200 // bytes
	var cells []string
	for _, b := range f.blocks[start:] {
		if len(b.text) > passage || b.Kind == core.KindAside {
			return
		}
		cells = append(cells, b.text)
	}
	f.blocks = f.blocks[:start]
	f.add(core.KindAside, strings.Join(cells, " | "))
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF' }
