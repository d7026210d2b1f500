package topics

import (
	"testing"

	"github.com/pith/pith/core/internal/kernel"
)

func TestSNMFRecoversPlantedTopics(t *testing.T) {
	texts := plantedTexts(150)
	bags := Dense(table(len(texts)+1, 60)) // the last one is empty
	for i, text := range texts {
		for _, w := range text {
			bags[i][w]++
		}
		kernel.Normalize(bags[i])
	}
	h, err := SNMF(t.Context(), bags, 3, 1)
	if err != nil {
		t.Fatal(err)
	}
	checkRecovered(t, len(texts), func(i int) int { return Largest(h[i]) })

	var residual, total float32
	for i := range bags {
		for j := range i {
			w := kernel.Dot(bags[i], bags[j])
			gap := w - kernel.Dot(h[i], h[j])
			residual, total = residual+gap*gap, total+w*w
		}
	}
	if !(residual < total/4) {
		t.Errorf("HHᵀ leaves %v of %v unexplained", residual, total)
	}
}
