package eval

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
)

// The expected figures are the output of ROUGE-1.5.5 with -n 4 -2 4 -u.
func TestROUGEMatchesThePerlScript(t *testing.T) {
	data, err := os.ReadFile("testdata/rouge.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for line := range strings.Lines(string(data)) {
		var c struct {
			Name    string
			Options struct {
				Stem  bool
				Limit int  `json:"limit_words"`
				Best  bool `json:"best_reference"`
			}
			Summary    []string
			References [][]string
			Want       Scores
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		o := ROUGEOptions{Stem: c.Options.Stem, SummaryWords: c.Options.Limit, ReferenceWords: c.Options.Limit}
		if c.Options.Best {
			o.References = Best
		}
		var references []string
		for _, sentences := range c.References {
			references = append(references, strings.Join(sentences, "\n"))
		}
		got, err := ROUGE(strings.Join(c.Summary, "\n"), references, o)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range Measures() {
			if got[m] != c.Want[m] {
				t.Errorf("%s %+v: ROUGE-%s is %v, want %v", c.Name, c.Options, m, got[m], c.Want[m])
			}
		}
		count++
	}
	if count != 38 {
		t.Errorf("read %d cases, want 38", count)
	}
}

func TestMeanAveragesScoresNotCounts(t *testing.T) {
	// Against the first reference R = P = 1; against the second R = 1/4, P = 1/2 and F1 = 1/3.
	got, err := ROUGE("red boat", []string{"red boat", " ", "a big red van"}, ROUGEOptions{References: Mean})
	if want := (Score{0.625, 0.75, 0.66667}); err != nil || got["1"] != want {
		t.Errorf("got %v, %v, want %v", got["1"], err, want)
	}
}

func TestLineEndsDoNotChangeROUGEL(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r", "\n\n"} {
		got, err := ROUGE("c d"+end+"a b", []string{"a b c d"}, ROUGEOptions{})
		if err != nil || got["L"].Recall != 1 {
			t.Errorf("%q: got %v, %v", end, got["L"], err)
		}
	}
}

func TestROUGERefusals(t *testing.T) {
	for _, references := range [][]string{nil, {""}, {"…", "风扇"}} {
		if _, err := ROUGE("a", references, ROUGEOptions{}); !errors.Is(err, errNoReferences) {
			t.Errorf("%q: got %v", references, err)
		}
	}
	long := strings.Repeat("a ", 20_001)
	if _, err := ROUGE(long, []string{long}, ROUGEOptions{}); err == nil || !strings.Contains(err.Error(), "too many") {
		t.Errorf("got %v", err)
	}
}
