package read_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/pith/pith/core/read"
)

// numbered repeats format with each number below n.
func numbered(format string, n int) string {
	var s strings.Builder
	for i := range n {
		fmt.Fprintf(&s, format, i)
	}
	return s.String()
}

func TestMarkdownPartsLimit(t *testing.T) {
	code := func(lines int) string { return "```\n" + strings.Repeat("a\n", lines-1) }
	open(t, "a.md", code(500_000))
	refused(t, "a.md", code(500_001), "500,000 lines")

	// Short rows are filled out with empty cells.
	table := func(size int) string {
		return strings.Repeat("|a", size) + "\n" + strings.Repeat("|-", size) + "\n" + strings.Repeat("b\n", size)
	}
	if got := len(open(t, "a.md", table(100)).Blocks); got != 101 {
		t.Errorf("a table of 101 rows gave %d blocks", got)
	}
	refused(t, "a.md", table(10_000), "500,000 lines")
	refused(t, "a.md", strings.Repeat("- ", 200)+"Deep."+strings.Repeat("\n", 1_000_000), "500,000 lines")
}

func TestMarkdownSearchLimit(t *testing.T) {
	paragraph := func(marks int) string { return strings.Repeat("a_", marks) + strings.Repeat("b", 100_000-2*marks) }
	open(t, "a.md", paragraph(5000))
	refused(t, "a.md", paragraph(5001), "500 MB searched")
	for _, source := range []string{
		strings.Repeat("[a](", 100_000),
		strings.Repeat("*a_ ", 100_000),
		"# " + strings.Repeat("[a](<", 100_000),
		numbered("[%d]: a\n", 100_000),
		numbered("[^%d]: a\n\n", 23_000),
		"|a\n|-\n" + strings.Repeat("|`\\|`\n", 23_000),
	} {
		refused(t, "a.md", source, "500 MB searched")
	}
}

func TestLongMarkdownOfTheUsualKindIsRead(t *testing.T) {
	const changes = 3000
	log := numbered("- **Pump:** mend `valve_%[1]d` ([#%[1]d][])\n", changes) + "\n" + numbered("[#%[1]d]: /pull/%[1]d\n", changes)
	if doc := open(t, "a.md", log); len(doc.Blocks) != changes || !strings.HasSuffix(doc.Text, "Pump: mend valve_2999 (#2999)") {
		t.Errorf("got %d blocks, ending %q", len(doc.Blocks), doc.Text[len(doc.Text)-40:])
	}
}

func TestMarkdownThatMultiplies(t *testing.T) {
	links := func(n int) string {
		return "[a]: " + strings.Repeat("x", 1<<20) + "\n\n" + strings.Repeat("[a]\n\n", n)
	}
	open(t, "a.md", links(2))
	refused(t, "a.md", links(10_000), "64 MB")
	refused(t, "a.md", strings.Repeat("[^a]: ", 20_000), "512 levels")
}

func TestMarkdownCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := read.File(ctx, "a.md", []byte("Text."), read.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTagLimit(t *testing.T) {
	page := func(tags int) string { return "Text." + strings.Repeat("</x>", tags) }
	open(t, "a.html", page(1_000_000))
	refused(t, "a.html", page(1_000_001), "1,000,000 tags")

	unclosed := "<p>" + numbered("<b id=%d>", 400) + strings.Repeat("<p>a", 100_000)
	refused(t, "a.html", unclosed, "1,000,000 tags")
	refused(t, "a.md", unclosed, "1,000,000 tags")
	// Old pages leave one tag open many times, and new ones close many different tags.
	open(t, "a.html", strings.Repeat("<p><font size=2>a", 2000))
	open(t, "a.html", numbered("<p><b id=%d>a</b>", 2000))
}

func TestAPageTooDeepToSearchIsReadWhole(t *testing.T) {
	page := func(depth int) string {
		return `<div class="sidebar">Elsewhere.</div>` + strings.Repeat("<div>", depth) + "<p>" + strings.Repeat("The tide turns. ", 70_000)
	}
	for depth, whole := range map[int]bool{2: false, 500: true} {
		if got := strings.HasPrefix(open(t, "a.html", page(depth)).Text, "Elsewhere."); got != whole {
			t.Errorf("at a depth of %d, read whole: %v", depth, got)
		}
	}
}
