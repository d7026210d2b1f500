package topics

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestKMeansRecoversPlantedClusters(t *testing.T) {
	c, err := KMeans(t.Context(), plantedClouds(300, 12, 1), 3, 1)
	if err != nil {
		t.Fatal(err)
	}
	checkRecovered(t, 300, func(i int) int { return c.Of[i] })
}

func TestKMeansWithFewDistinctPoints(t *testing.T) {
	c, err := KMeans(t.Context(), Dense{{0.1, 0.7}, {0, 0}, {0.1, 0.7}, {0, 0}}, 9, 1)
	if err != nil || len(c.Centers) != 2 || !slices.Equal(c.Of, []int{0, 1, 0, 1}) {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestFitsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	points := Dense{{1, 0}, {0, 1}}
	_, kMeans := KMeans(ctx, points, 2, 1)
	_, mixture := NewMixture(ctx, points, 2, 1)
	_, snmf := SNMF(ctx, points, 2, 1)
	_, lda := FitLDA(ctx, plantedTexts(3), 60, 2, 1)
	for i, err := range []error{kMeans, mixture, snmf, lda} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("fit %d: got %v", i, err)
		}
	}
}
