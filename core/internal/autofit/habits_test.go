package autofit

import (
	"maps"
	"testing"

	"github.com/pith/pith/core/internal/features"
	"github.com/pith/pith/core/internal/scorer"
)

func TestHabitsComeFromManyTexts(t *testing.T) {
	phrases := []scorer.Phrase{{"propos"}, {"told"}, {"marwood"}}
	found := surprises{}
	see := func(sheet *features.Sheet, ids ...int32) {
		lesson := Lesson{view: &features.View{Sheet: sheet}, references: []reference{{stems: map[int32]int{0: 2, 2: 1}}}}
		found.add(&lesson, ids, []scorer.Chances{{0.5}, {0.5}}, func(id int32) scorer.Phrase { return phrases[id] }, reference.stemCounts)
	}
	story := &features.Sheet{}
	for range 12 {
		see(&features.Sheet{}, 0, 1)
		see(story, 2)
	}
	habits := map[scorer.Phrase]float32{}
	found.keep(habits, 10)
	// Twelve errors of a half, over twelve variances of a quarter and the shrinkage of 3.
	if want := (map[scorer.Phrase]float32{{"propos"}: 1, {"told"}: -1}); !maps.Equal(habits, want) {
		t.Errorf("got %v, want %v", habits, want)
	}
}
