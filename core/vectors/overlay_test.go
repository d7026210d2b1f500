package vectors

import (
	"errors"
	"testing"
)

// tidePack changes moss, adds tide, and brings a frequency alone for kelp.
func tidePack(t testing.TB, base *Model) []byte {
	words := table(t, "moss 1 0 0\ntide 0 1 0\n")
	words.Words, words.Counts = append(words.Words, "kelp", "unheard"), []float64{1, 2, 7, 0}
	return must(EncodePack(words, 0.5, EncodeOptions{Bits: 8, Base: base}))
}

func checkTidePack(t *testing.T, m *Model) {
	t.Helper()
	near(t, "changed", vectorOf(t, m, "moss"), 1, 0, 0)
	near(t, "added", vectorOf(t, m, "tide"), 0, 1, 0)
	near(t, "kept", vectorOf(t, m, "kelp"), -0.7, 0.1, 0)
	got := []float64{frequencyOf(m, "fern"), frequencyOf(m, "tide"), frequencyOf(m, "kelp")}
	near(t, "frequencies", got, 0.48/2, 0.2/2, (0.16+0.7)/2)
	if _, ok := m.Lookup("unheard"); ok || m.Len() != 5 {
		t.Errorf("a word with no vector counts: %d words", m.Len())
	}
	base := &Model{file: m.file}
	if info := m.Info(); info.Added != 1 || info.Changed != 1 || info.Base != base.Info().Checksum || m.Space() != base.Space() {
		t.Errorf("got %+v", info)
	}
}

func TestPackLeavesItsBaseAlone(t *testing.T) {
	base := must(Open(modelFile(t, plants)))
	adapted := must(base.Apply(tidePack(t, base)))
	checkTidePack(t, adapted)
	checkTidePack(t, must(adapted.Apply(tidePack(t, adapted))))
	near(t, "moss", vectorOf(t, base, "moss"), 0.3, 0.4, 0.8)
}

func TestPackOpensOverALaterEdition(t *testing.T) {
	first := must(Open(modelFile(t, plants)))
	// The new edition has other vectors in another order. It gained tide and lost moss.
	second := must(Open(must(Encode(table(t, "oak 0 0 1\ntide 0 0.5 0.5\nfern 0 0.2 1\n"), EncodeOptions{Bits: 8, Base: first}))))
	m := must(second.Apply(tidePack(t, first)))
	near(t, "moss", vectorOf(t, m, "moss"), 1, 0, 0)
	near(t, "tide", vectorOf(t, m, "tide"), 0, 1, 0)
	near(t, "fern", vectorOf(t, m, "fern"), 0, 0.2, 1)
}

func TestPackForAnotherBase(t *testing.T) {
	base, other := must(Open(modelFile(t, plants))), must(Open(modelFile(t, "oak 1 2 3")))
	_, err := other.Apply(tidePack(t, base))
	if wantError(t, err, base.Info().Checksum); !errors.Is(err, ErrOtherBase) {
		t.Errorf("got %v", err)
	}
}

func TestSimilar(t *testing.T) {
	m := must(Open(modelFile(t, plants)))
	got, ok := m.Similar("Fern", 10)
	if !ok || len(got) != 3 || got[0].Word != "moss" || got[2].Word != "kelp" {
		t.Fatalf("got %v", got)
	}
	near(t, "cosine", []float64{got[0].Cosine}, 0.949)
	if _, ok := m.Similar("oak", 1); ok {
		t.Error("found a word that is not there")
	}
}
