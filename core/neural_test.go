package core_test

import (
	"slices"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

func summarizeShipped(t *testing.T, documents []core.Document, options core.Options) *core.Result {
	t.Helper()
	options, err := models.Fill(options)
	if err != nil {
		t.Fatal(err)
	}
	result, err := core.Summarize(t.Context(), documents, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRNNReadsEachDocumentOnItsOwn(t *testing.T) {
	documents, all := town(t), core.Options{Method: "rnn", Sentences: 1000}
	var together, alone []float64
	for _, s := range summarizeShipped(t, append(documents, core.Document{}), all).Sentences {
		if s.Document == 1 {
			together = append(together, s.Score)
		}
	}
	for _, s := range summarizeShipped(t, documents[1:2], all).Sentences {
		alone = append(alone, s.Score)
	}
	if !slices.Equal(together, alone) || slices.Min(alone) == slices.Max(alone) {
		t.Errorf("scores %v among others, and %v alone", together, alone)
	}
}

func TestRAEFindsMeaningWithoutSharedWords(t *testing.T) {
	const text = "So it is. Markets fell as interest rates rose. A dog bit the old postman. The puppy attacked an elderly mailman. A hound chased the aged courier."
	result := summarizeShipped(t, []core.Document{{Text: text}}, core.Options{Method: "textrank", Embedding: "rae", Sentences: 3})
	if want := "A dog bit the old postman.\nThe puppy attacked an elderly mailman.\nA hound chased the aged courier."; result.Summary != want {
		t.Errorf("got %q", result.Summary)
	}
}
