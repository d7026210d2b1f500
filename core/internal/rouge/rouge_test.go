package rouge

import (
	"slices"
	"strings"
	"testing"
)

// The stems are those of NLTK's PorterStemmer.
func TestStem(t *testing.T) {
	for pair := range strings.FieldsSeq(`was:was caresses:caress ponies:poni ties:tie died:die cried:cri
		guaranteed:guarante feed:feed sing:sing hopping:hop falling:fall filing:file sized:size aged:age happy:happi
		enjoy:enjoy relational:relat conditionally:condit geology:geolog hopefully:hope electrical:electr
		adoption:adopt opinion:opinion replacement:replac cement:cement controlling:control rate:rate
		dying:die news:news skies:sky innings:inning 1990s:1990`) {
		word, want, _ := strings.Cut(pair, ":")
		if got := Stem(word); got != want {
			t.Errorf("Stem(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestTokens(t *testing.T) {
	v := Vocabulary{Stem: true}
	if got, want := v.Tokens("Boats, BOAT-yard; naïve nai\u0308ve"), []int32{0, 0, 1, 2, 3, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCut(t *testing.T) {
	const text = " a-b\u00a0c\n d"
	for n, want := range []string{text, " a-b", " a-b\u00a0c", text, text} {
		if got := Cut(text, n); got != want {
			t.Errorf("Cut(%d) = %q, want %q", n, got, want)
		}
	}
}
