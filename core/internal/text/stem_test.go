package text

import (
	"os"
	"testing"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"github.com/pith/pith/core/vectors"
)

func TestPlainStemsAreSnowballs(t *testing.T) {
	data, err := os.ReadFile("../../../models/general.pith")
	if err != nil {
		t.Fatal(err)
	}
	model, err := vectors.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	for i := range model.Len() {
		for _, ending := range []string{"", "s", "ed", "ing"} {
			word := model.Word(i) + ending
			if len(word) <= 3 {
				continue
			}
			if root, ok := plainStem(word); ok {
				stemmer := snowballstem.NewEnv(word)
				if english.Stem(stemmer); stemmer.Current() != root {
					t.Errorf("%s has the stem %s, not %s", word, stemmer.Current(), root)
				}
			}
		}
	}
}
