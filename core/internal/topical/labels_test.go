package topical

import (
	"testing"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/internal/modeltest"
)

func TestLabel(t *testing.T) {
	model := modeltest.New(t, "the 1 0\nof 0 1")
	for source, want := range map[string]string{
		"It is in the Black Sea. We were on the Black Sea. So was the ferry.": "Black Sea, ferry",
		"Ferries are here. They were Ferries too. But the ferries are not.":   "ferries",
		"It is NATO. It was 1949 for NATO.":                                   "NATO",
		"It is what it is. So be it.":                                         "It is what",
	} {
		parsed, err := text.New(t.Context(), []text.Document{{Text: source}}, model)
		if err != nil {
			t.Fatal(err)
		}
		m, err := FitTSE(t.Context(), embed.New(parsed, model), Training{Topics: 1})
		if err != nil {
			t.Fatal(err)
		}
		if got := m.Label(m.Groups()[0]); got != want {
			t.Errorf("%q is labelled %q, want %q", source, got, want)
		}
	}
}
