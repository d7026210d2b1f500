package pdf

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
)

// Files from real programs are read in core/read's tests. These pages are made up, in type half an em wide.

func run(x, y, size float64, text string) Run {
	return Run{Text: text, Font: "body", X: x, Y: 800 - y, Size: size, Width: size / 2 * float64(len([]rune(text)))}
}

// block sets lines that are parted by "|", in 10 points on 12.
func block(x, y float64, lines string) (runs []Run) {
	for i, text := range strings.Split(lines, "|") {
		runs = append(runs, run(x, y+12*float64(i), 10, text))
	}
	return runs
}

func page(blocks ...[]Run) Page { return Page{Right: 800, Top: 800, Runs: slices.Concat(blocks...)} }

func readPages(pages ...Page) (string, error) {
	engine := func(_ context.Context, _ []byte, yield func(Page, int) error) error {
		for _, p := range pages {
			if err := yield(p, len(pages)); err != nil {
				return err
			}
		}
		return nil
	}
	paragraphs, err := Read(WithEngine(context.Background(), engine), []byte("%%EOF"), "", nil)
	var out strings.Builder
	for _, p := range paragraphs {
		if p.Continues {
			out.WriteString(" + " + p.Text)
		} else {
			fmt.Fprintf(&out, " / %.1s:%s", p.Kind, p.Text)
		}
	}
	return strings.TrimPrefix(out.String(), " / "), err
}

func check(t *testing.T, want string, pages ...Page) {
	t.Helper()
	if got, err := readPages(pages...); got != want {
		t.Errorf("\n got %q, %v\nwant %q", got, err, want)
	}
}

const (
	first  = "The tide fills the pond at night and|the gates swing shut behind it, so a|full head of water is waiting for us"
	second = "when we come down to the mill in the|morning to grind the wheat that came|by cart from the farm up on the hill."
)

func joined(lines string) string { return strings.ReplaceAll(lines, "|", " ") }

func TestColumnsDrawnRowByRow(t *testing.T) {
	p := page([]Run{run(120, 200, 16, "A Title Across Both Columns")}, block(50, 240, first), block(245, 240, second))
	slices.SortStableFunc(p.Runs, func(a, b Run) int { return int(b.Y - a.Y) })
	check(t, "h:A Title Across Both Columns / p:"+joined(first)+" + "+joined(second), p)
}

func TestThreeColumns(t *testing.T) {
	middle := strings.ToLower(first)
	check(t, "p:"+joined(first)+" + "+joined(middle)+" + "+joined(second), page(block(440, 240, second), block(245, 240, middle), block(50, 240, first)))
}

func TestATurnedPageLosesOnlyItsStamp(t *testing.T) {
	p := page(block(50, 240, first+"|"+second))
	for i, r := range p.Runs {
		p.Runs[i].X, p.Runs[i].Y, p.Runs[i].Angle = 800-r.Y, r.X, math.Pi/2
	}
	p.Runs = append(p.Runs, run(20, 400, 20, "DRAFT"))
	check(t, "p:"+joined(first+"|"+second), p)
}

func TestHeadsThatChangeWithTheChapter(t *testing.T) {
	check(t, "p:"+joined(first)+" + "+joined(second),
		page(block(50, 60, "12 The Pond"), block(50, 100, first), block(50, 760, "- xii -")),
		page(block(50, 60, "The Wheel 13"), block(50, 100, second)))
}

func TestAHeadSetLikeTheText(t *testing.T) {
	check(t, "p:"+joined(first)+" + "+joined(second), page(block(50, 60, "The Digest|"+first)), page(block(50, 60, "The Digest|"+second)))
}

func TestARiverIsNoGutter(t *testing.T) {
	lines := []string{"Tides fill the pond", "gates shut behind it", "water waits for us", "then we grind wheat"}
	var runs []Run
	for i, line := range lines {
		for j, word := range strings.Fields(line + " " + line) {
			runs = append(runs, run(50+42*float64(j), 240+12*float64(i), 10, word))
			runs[len(runs)-1].Width = 30
		}
		lines[i] = line + " " + line
	}
	check(t, "p:"+strings.Join(lines, " "), page(runs))
}

func TestAStretchedLineKeepsItsLastWord(t *testing.T) {
	text := strings.Replace(first, "behind it, so a", "behind it so", 1)
	check(t, "p:"+strings.Replace(joined(text), "it so", "it so a", 1), page(block(50, 240, text), block(225, 252, "a")))
}

func TestAHeadThatOnlyOnePageHas(t *testing.T) {
	head := run(50, 60, 10, "Journal of Mills")
	head.Font = "italic"
	check(t, "p:"+joined(first)+" + "+joined(second)+" / a:Journal of Mills", page(block(50, 100, first)), page([]Run{head}, block(50, 100, second)))
	check(t, "a:Mills / p:"+joined(first+"|"+second), page(block(210, 60, "Mills"), block(50, 100, first+"|"+second)))
}

func TestProseAtTheEdgesIsNoRunningHead(t *testing.T) {
	lines := func(n int) string {
		return fmt.Sprintf("Gate %d is shut.|Gate %d is shut.|Gate %d is shut.|Gate %d is shut.", n, n+1, n+2, n+3)
	}
	check(t, "p:"+joined(lines(11))+" + "+joined(lines(15)), page(block(50, 50, lines(11))), page(block(50, 50, lines(15))))
}

func TestAFootnoteDoesNotInterruptASentence(t *testing.T) {
	marked := append(block(50, 240, first), run(230, 260, 7, "1"))
	marked[2].Text = "full head of water is waiting, early"
	check(t, "p:"+strings.Replace(joined(first), " for us", ", early", 1)+" + "+joined(second)+" / a:1 Most days.",
		page(marked, []Run{run(50, 600, 8, "1 Most days.")}), page(block(50, 240, second)))
}

func TestHyphensFollowTheDocumentsOwnSpelling(t *testing.T) {
	check(t, "p:A millrace and a by-pass: the millrace feeds the old by-pass and the irri-\ngation.",
		page(block(50, 240, "A millrace and a by-pass: the mill-|race feeds the old by-|pass and the irri-|gation.")))
}

func TestGlyphsBecomeLetters(t *testing.T) {
	check(t, "p:The fine café in Zürich, it´s `open` and naïve.", page(block(50, 240, "The ﬁne caf´e in Z¨urich, it´s `open` and na¨ıve.")))
	check(t, "p:The tide turns at six in the evening.", page([]Run{run(50, 252, 30, "T")}, block(66, 240, "he tide turns at six|in the evening.")))
}

func TestWidelySpacedLinesWithoutCapitals(t *testing.T) {
	check(t, "p:这台机器温度太高所以风扇需要清理，明天再测。", page(block(50, 240, "这台机器温度太高所"), block(50, 259, "以风扇需要清理，明"), block(50, 278, "天再测。")))
}

func TestIllegiblePages(t *testing.T) {
	for want, p := range map[error]Page{
		errScanned: page(block(50, 760, "1")),
		errGarbled: page(block(50, 240, "\x01\x02\x03 \uE001\uE002 a")),
		errTooLong: page(block(50, 240, strings.Repeat("a", core.MaxTextBytes+1))),
	} {
		if _, err := readPages(p); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// FuzzLayout makes a run of every four bytes.
func FuzzLayout(f *testing.F) {
	f.Add([]byte("\x10\x10\x0a\x00\x10\x13\x0a\x01\x80\x10\x0a\x02\x10\xf0\x08\x03"))
	texts := append(strings.Split(first+"|"+second, "|"), "1", "•", "1.", "-", "References", "T", "irri-", " ", "\x01", "Figure 1: x", "´", "。")
	f.Fuzz(func(t *testing.T, data []byte) {
		pages := []Page{page()}
		for b := range slices.Chunk(data, 4) {
			if len(b) < 4 || b[2] == 0 {
				pages = append(pages, page())
				continue
			}
			r := run(3*float64(b[0]), 3*float64(b[1]), float64(b[2]%32), texts[int(b[3])%len(texts)])
			r.Font = string(rune('a' + b[2]/32))
			pages[len(pages)-1].Runs = append(pages[len(pages)-1].Runs, r)
		}
		if got, err := readPages(pages...); (got == "") != (err != nil) {
			t.Errorf("got %q, %v", got, err)
		}
	})
}
