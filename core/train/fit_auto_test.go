package train

import (
	"bytes"
	"os"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/modeltest"
)

func picksTheWeather(t *testing.T, weights []byte, vectors string) {
	t.Helper()
	ranker, err := core.OpenRanker(weights)
	if err != nil {
		t.Fatal(err)
	}
	options := core.Options{Sentences: 1, Model: modeltest.New(t, vectors), Ranker: ranker}
	for _, c := range weatherCases(10) {
		result, err := core.Summarize(t.Context(), c.Documents, options)
		if err != nil || result.Summary != "Storms flood the roads." {
			t.Fatalf("%s: %+v, %v", c.Documents[0].Text, result, err)
		}
	}
}

func TestFittedAutoIsSeededAndWorksWithAnotherModel(t *testing.T) {
	options := FitOptions{Model: modeltest.New(t, weatherVectors), Seed: 1}
	weights := fitWeather(t, options)
	if !bytes.Equal(weights, fitWeather(t, options)) {
		t.Error("one seed gave two files")
	}
	picksTheWeather(t, weights, weatherVectors)
	picksTheWeather(t, weights, "storms 0 1\nflood 0.2 1\nroads 0.1 1\ncats 1 0\nchase 1 0.1\nmice 1 0.3\ncooks -1 0\nbake -1 0.1\nbread -1 0.3")
}

// Users have files like this one, which names every feature of version 1 and was fitted to the weather cases.
func TestVersion1AutoWeightsStillWork(t *testing.T) {
	weights, err := os.ReadFile("testdata/auto-v1.ranker")
	if err != nil {
		t.Fatal(err)
	}
	picksTheWeather(t, weights, weatherVectors)
}
