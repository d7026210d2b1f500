package models

import (
	"slices"
	"testing"

	"github.com/pith/pith/core/vectors"
)

func TestGeneralKeepsItsPromises(t *testing.T) {
	m := General()
	if m.Info().Bytes > 3_000_000 || m.Len() < 45_000 {
		t.Errorf("%d bytes and %d words", m.Info().Bytes, m.Len())
	}
	if m.Space() != "2f908d8c" || m.Dims() != 224 {
		t.Error("users' packs and rankers would no longer open: pack a new edition with --succeeds")
	}
	if near, _ := m.Similar("doctor", 5); !slices.ContainsFunc(near, func(n vectors.Neighbour) bool { return n.Word == "physician" }) {
		t.Errorf("doctor is near %v", near)
	}
}

func TestPacksOpenAndAreSmall(t *testing.T) {
	for _, name := range Names()[1:] {
		m, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if info := m.Info(); info.Bytes > 1_500_000 || info.Added < 500 || info.Changed < 500 {
			t.Errorf("%s: %+v", name, info)
		}
	}
	if _, err := Open("law"); err == nil {
		t.Error("opened a model that is not shipped")
	}
}
