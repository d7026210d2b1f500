package text

import (
	"os"
	"testing"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"github.com/pith/pith/core/vectors"
)

func TestWordsThatSkipTheStemmerAreTheirOwnStems(t *testing.T) {
	data, err := os.ReadFile("../../../models/general.pith")
	if err != nil {
		t.Fatal(err)
	}
	model, err := vectors.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	for i := range model.Len() {
		if word := model.Word(i); len(word) > 3 && !mayHaveSuffix(word) {
			stemmer := snowballstem.NewEnv(word)
			if english.Stem(stemmer); stemmer.Current() != word {
				t.Errorf("%s has the stem %s", word, stemmer.Current())
			}
		}
	}
}
