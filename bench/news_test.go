package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pith/pith/core/eval"
)

// sizes are the lengths of text that are measured, and budget that of every summary, in words.
var sizes = []int{1_000, 10_000, 100_000, 1_000_000}

const budget = 250

// news returns that many words of the CNN training stories, one after another.
func news(b *testing.B, words int) string {
	b.Helper()
	f, err := os.Open(setting(b, "DATA", "cnn", "train.jsonl.zst"))
	check(b, err)
	defer f.Close()
	var text strings.Builder
	for c, err := range eval.Cases(f, f.Name()) {
		check(b, err)
		for line := range strings.Lines(c.Documents[0].Text) {
			paragraph := strings.Fields(line)
			if paragraph = paragraph[:min(len(paragraph), words)]; len(paragraph) > 0 {
				text.WriteString(strings.Join(paragraph, " ") + "\n\n")
			}
			if words -= len(paragraph); words == 0 {
				return text.String()
			}
		}
	}
	b.Fatalf("%s is %d words short", f.Name(), words)
	return ""
}

// newsFile returns the path of a file that holds news.
func newsFile(b *testing.B, words int) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "news.txt")
	check(b, os.WriteFile(path, []byte(news(b, words)), 0o600))
	return path
}
