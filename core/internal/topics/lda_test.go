package topics

import (
	"math"
	"slices"
	"testing"
)

func TestLDARecoversPlantedTopics(t *testing.T) {
	texts := plantedTexts(150)
	m, err := FitLDA(t.Context(), texts, 60, 3, 1)
	if err != nil {
		t.Fatal(err)
	}
	checkRecovered(t, len(texts), func(i int) int { return Largest(m.Infer(texts[i])) })
	for planted := range 3 {
		topic, own := Largest(m.Infer(texts[planted])), float32(0)
		for w := range 20 {
			own += m.Probability(int32(20*planted+w), topic)
		}
		if own < 0.9 { // 0.933 was planted
			t.Errorf("topic %d gives its own words %v", planted, own)
		}
	}
}

func TestLDAWithoutWords(t *testing.T) {
	m, err := FitLDA(t.Context(), [][]int32{{}, {}}, 0, 4, 1)
	if err != nil {
		t.Fatal(err)
	}
	if theta := m.Infer(nil); len(theta) != 4 || slices.ContainsFunc(theta, func(p float32) bool { return !(math.Abs(float64(p)-0.25) < 1e-6) }) {
		t.Errorf("got %v, want equal shares", theta)
	}
}
