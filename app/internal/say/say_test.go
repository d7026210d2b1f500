package say

import (
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1, "word"), "1 word"}, {Count(0, "word"), "0 words"}, {Count(1234567, "word"), "1,234,567 words"},
		{ReadingTime(1), "5 sec"}, {ReadingTime(80), "20 sec"}, {ReadingTime(235), "1 min"}, {ReadingTime(1e6), "69 hours"},
		{Size(12), "1 kB"}, {Size(999_700), "1.0 MB"},
		{Duration(0.2), "< 1 ms"}, {Duration(12.4), "12 ms"}, {Duration(999.7), "1.0 s"},
		{Sentence("the text is empty"), "The text is empty."}, {Sentence("notes.txt: is it cut?"), "notes.txt: is it cut?"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestEveryChoiceHasASentence(t *testing.T) {
	for kind, names := range map[string][]string{"embedding": core.Embeddings(), "similarity": core.Similarities(), "model": models.Names()} {
		for _, name := range names {
			if About(kind, name) == "" {
				t.Errorf("nothing is said of the %s %s", kind, name)
			}
		}
	}
}
