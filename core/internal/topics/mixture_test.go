package topics

import (
	"math"
	"slices"
	"testing"
)

// fitMixture takes 25 steps, and checks that the likelihood stays finite and never falls.
func fitMixture(t *testing.T, points Dense, k int) (m *Mixture, posteriors [][]float32, gain float64) {
	t.Helper()
	m, err := NewMixture(t.Context(), points, k, 1)
	if err != nil {
		t.Fatal(err)
	}
	var history []float64
	for step := range 25 {
		likelihood, err := m.Step(t.Context(), points)
		if err != nil || math.IsNaN(likelihood) || math.IsInf(likelihood, 0) {
			t.Fatalf("step %d: %v, %v", step, likelihood, err)
		}
		if history = append(history, likelihood); likelihood < slices.Max(history)-1e-4 { // float32 rounding
			t.Fatalf("the likelihood fell: %v", history)
		}
	}
	if posteriors, err = m.Posteriors(t.Context(), points, 1); err != nil {
		t.Fatal(err)
	}
	for _, p := range posteriors {
		var sum float64
		for _, v := range p {
			sum += float64(v)
		}
		if !(math.Abs(sum-1) < 1e-5) {
			t.Fatalf("posterior %v does not sum to 1", p)
		}
	}
	return m, posteriors, history[len(history)-1] - history[0]
}

func TestMixtureRecoversPlantedClusters(t *testing.T) {
	m, posteriors, _ := fitMixture(t, plantedClouds(1500, 6, 1), 3)
	checkRecovered(t, len(posteriors), func(i int) int { return Largest(posteriors[i]) })
	for cloud, variance := range []float64{0.25, 1, 2.25} {
		j := Largest(posteriors[cloud])
		variance = max(variance, float64(m.floor))
		if math.Abs(m.Weights[j]-1.0/3) > 0.02 || math.Abs(float64(m.Means[j][cloud])-6) > 0.2 ||
			math.Abs(float64(m.Variances[j][7])/variance-1) > 0.2 {
			t.Errorf("cloud %d: weight %v, mean %v, variances %v", cloud, m.Weights[j], m.Means[j], m.Variances[j])
		}
	}
}

func TestMixtureLikelihoodRisesOnOverlappingClouds(t *testing.T) {
	for seed := range uint64(10) {
		if _, _, gain := fitMixture(t, plantedClouds(120, 1, seed), 2+int(seed)); gain <= 0.01 {
			t.Errorf("seed %d: gained %v", seed, gain)
		}
	}
}

func TestMixtureNeverCollapses(t *testing.T) {
	for name, points := range map[string]Dense{
		"one point":  {{1, 2}},
		"identical":  {{0.3, 0.1}, {0.3, 0.1}, {0.3, 0.1}},
		"zeros":      {{0, 0}, {0, 0}},
		"few points": {{1, 0}, {0, 1}, {1, 1}},
		"outlier":    {{0, 0}, {0.001, 0}, {0, 0.001}, {1000, 1000}},
	} {
		t.Run(name, func(t *testing.T) { fitMixture(t, points, 8) })
	}
}
