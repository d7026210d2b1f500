package core

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pith/pith/core/internal/text"
)

// blockKinds maps the kinds that a Block may have.
var blockKinds = map[Kind]text.Kind{
	"": text.Prose, KindParagraph: text.Prose, KindHeading: text.Heading, KindItem: text.Item, KindAside: text.Aside,
}

// joinBlocks returns the document's blocks, with each paragraph whole across its pages.
func joinBlocks(d Document) []text.Block {
	blocks := make([]text.Block, 0, len(d.Blocks))
	for _, b := range d.Blocks {
		if n := len(blocks); n > 0 && b.Continues && strings.TrimSpace(d.Text[blocks[n-1].End:b.Start]) == "" {
			blocks[n-1].End = b.End
			continue
		}
		blocks = append(blocks, text.Block{Kind: blockKinds[b.Kind], Start: b.Start, End: b.End})
	}
	return blocks
}

// checkBlocks takes a document whose text is valid UTF-8.
func checkBlocks(d Document) error {
	between := func(i int) bool { return i == len(d.Text) || utf8.RuneStart(d.Text[i]) }
	end := 0
	for i, b := range d.Blocks {
		if _, ok := blockKinds[b.Kind]; !ok {
			return fmt.Errorf("block %d is of the unknown kind %q", i, b.Kind)
		}
		if b.Start < end || b.End < b.Start || b.End > len(d.Text) || !between(b.Start) || !between(b.End) {
			return fmt.Errorf("block %d is out of order, outside the text or inside a character", i)
		}
		end = b.End
	}
	return nil
}
