package read

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/prose"
)

var citation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(1[6-9]|20)\d\d[a-z]?\b|https?:|doi:`)
})

// setReferencesAside finds reference lists by their title or, as some journals give none, by their numbers.
func setReferencesAside(blocks []block) {
	for i := 0; i < len(blocks); i++ {
		var list []block
		if b := blocks[i]; b.Kind == core.KindHeading && prose.IsReferencesTitle(b.text) {
			list = blocks[i+1:]
			if end := slices.IndexFunc(list, func(b block) bool { return b.Kind == core.KindHeading }); end >= 0 {
				list = list[:end]
			}
		} else if strings.HasPrefix(b.text, "[1] ") {
			list = numberedList(blocks[i:])
		}
		if cites(list) {
			for j := range list {
				list[j].Kind = core.KindAside
			}
		}
	}
}

// numberedList returns the blocks from "[1]" to the last of the rising numbers that follow it closely.
func numberedList(blocks []block) []block {
	const longestEntry, fewest = 6, 3 // blocks; entries
	last, end := 0, 0
	for i := 0; i < len(blocks) && i < end+longestEntry; i++ {
		label, _, _ := strings.Cut(blocks[i].text, "] ")
		if digits, ok := strings.CutPrefix(label, "["); ok {
			n, _ := strconv.Atoi(digits)
			if n <= last {
				break
			}
			last, end = n, i+1
		}
	}
	if last < fewest {
		return nil
	}
	return blocks[:end]
}

// cites tells a reference list from a section on references in C++, which has the same title.
func cites(list []block) bool {
	cited := 0
	for _, entry := range list {
		if citation().MatchString(entry.text) {
			cited++
		}
	}
	return 3*cited >= len(list)
}
