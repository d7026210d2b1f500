package scorer

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/weights"
)

// oldFile knows two features and a cue, as weights from before the others were added would.
func oldFile(feature string) *weights.File {
	file := &weights.File{Kind: "auto"}
	for name, inputs := range map[string][]string{
		"sentence": {"has:we", feature, "position.opening"}, "word": {"words.count"}, "pair": {"words.count"},
	} {
		file.Tensors = append(file.Tensors,
			weights.Tensor{Name: name + ".0", Rows: len(inputs), Cols: 1, Inputs: inputs, Data: []float32{100, 10, 1}[:len(inputs)]},
			weights.Tensor{Name: name + ".0.bias", Rows: 1, Cols: 1, Data: []float32{0}},
			weights.Tensor{Name: name + ".1", Rows: 1, Cols: 1, Data: []float32{1}},
			weights.Tensor{Name: name + ".1.bias", Rows: 1, Cols: 1, Data: []float32{0}},
			weights.Tensor{Name: name + ".2", Rows: 1, Cols: 4, Data: []float32{1, 0, 0, 0}},
			weights.Tensor{Name: name + ".2.bias", Rows: 1, Cols: 4, Data: make([]float32, 4)})
	}
	return file
}

func TestWeightsAreMatchedToFeaturesByName(t *testing.T) {
	s, err := Decode(oldFile("form.length"))
	for range 2 { // and again after saving
		if err != nil {
			t.Fatal(err)
		}
		row := slices.Repeat([]float32{7}, len(features.SentenceNames))
		row[slices.Index(features.SentenceNames[:], "position.opening")] = 2
		row[slices.Index(features.SentenceNames[:], "form.length")] = 3
		if got := s.Sentence.Forward(row, []int32{s.Cues["we"]}, s.Sentence.NewActivations())[0]; got != 132 {
			t.Errorf("got %v, want 100 + 10*3 + 1*2", got)
		}
		s, err = Decode(s.File())
	}
}

func TestAFeatureFromALaterReleaseIsNamed(t *testing.T) {
	if _, err := Decode(oldFile("form.rhyme")); err == nil || !strings.Contains(err.Error(), `"form.rhyme"`) {
		t.Errorf("got %v", err)
	}
}

func TestFeatureNamesAreDistinct(t *testing.T) {
	for _, names := range [][]string{features.SentenceNames[:], features.WordNames, features.PairNames} {
		if sorted := slices.Compact(slices.Sorted(slices.Values(names))); len(sorted) != len(names) || sorted[0] == "" {
			t.Errorf("a name is missing or used twice: %q", names)
		}
	}
}

func TestHabitsSurviveSaving(t *testing.T) {
	s, err := Decode(oldFile("form.length"))
	if err != nil {
		t.Fatal(err)
	}
	want := map[Phrase]float32{{"told"}: -1, {"we", "propos"}: 0.5}
	s.Habits = want
	if s, err = Decode(s.File()); err != nil || !maps.Equal(s.Habits, want) || len(s.Cues) != 1 {
		t.Errorf("got %v with the cues %v, %v", s.Habits, s.Cues, err)
	}
}
