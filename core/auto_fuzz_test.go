package core_test

import (
	"strings"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

// FuzzAuto runs the rules for reading well, which look at words on either side of a place, over odd text.
func FuzzAuto(f *testing.F) {
	f.Add("Ada Lind spoke. Lind: um, the the study, which helps.\n\n\"It is,\" he said. In Section 3, it's Friday, May 5, 2017.", "who is Lind")
	f.Add("Photo: Tom Reed, left, (right) poses for. You may have: Aches Pains Cramps The end e.g.\n\nread_x() “of them” ©", "")
	f.Fuzz(func(t *testing.T, text, query string) {
		options, err := models.Fill(core.Options{Words: 12, Query: query})
		if err != nil {
			t.Fatal(err)
		}
		result, err := core.Summarize(t.Context(), []core.Document{{Text: text}}, options)
		if err == nil && strings.TrimSpace(result.Summary) == "" {
			t.Error("an empty summary")
		}
	})
}
