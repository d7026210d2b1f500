package main

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/internal/modeltest"
)

// lead picks "Red boats sail." in both. Stemmed, that has F1 = 1 in the first and 1/3 in the second.
const evalCases = `{"id":"a","words":3,"documents":[{"text":"Red boats sail. Rain fell hard."}],"references":["red boat sails"]}
{"id":"b","words":3,"documents":[{"text":"Red boats sail. Rain fell hard."}],"references":["red vans stop"]}
`

func runEval(t *testing.T, stdin string, args ...string) (report evalReport, stderr string) {
	t.Helper()
	o := runPith(t, stdin, append([]string{"eval", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(o.ok(t)), &report); err != nil {
		t.Fatal(err)
	}
	return report, o.stderr
}

func wantFigure(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.001 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// inTree makes the files in a new working folder.
func inTree(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEvalScoresAndTests(t *testing.T) {
	theirs := tempFile(t, "theirs.jsonl", `{"id":"b","summary":"no such word red vans"}`+"\n"+`{"id":"a","summary":""}`)
	report, _ := runEval(t, evalCases, "-", "--method", "LEAD", "--summaries", theirs)
	lead, other := report.Results[0], report.Results[1]
	wantFigure(t, "lead's F1", lead.ROUGE["1"].F1, 200.0/3)
	wantFigure(t, "the low end of its interval", lead.ROUGE["1"].Interval[0], 100.0/3)
	wantFigure(t, "F1 of a summary cut to its budget", other.ROUGE["1"].F1, 0)
	// The differences -1 and -1/3 give t = -2, with one degree of freedom.
	wantFigure(t, "p", other.AgainstMethod.P["1"], 1-2*math.Atan(2)/math.Pi)
	if lead.Seconds == nil || other.Seconds != nil || lead.AgainstMethod != nil {
		t.Errorf("got %+v", report.Results)
	}
}

func TestEvalThesisProtocolOvershootsAndCuts(t *testing.T) {
	// The summary is cut to "Red boats sail. Rain", and the reference to its first four words. No stems match.
	line := `{"id":"a","words":3,"documents":[{"text":"Red boats sail. Rain fell hard."}],"references":["rain fell red boat sail"]}`
	report, _ := runEval(t, line, "-", "--method", "lead", "--protocol", "thesis", "--words", "4")
	wantFigure(t, report.Score, report.part(report.Results[0].ROUGE["1"].Score), 50)
	report, _ = runEval(t, line, "-", "--method", "lead", "--protocol", "thesis")
	wantFigure(t, "recall at 100 words", report.Results[0].ROUGE["1"].Recall, 80)
}

func TestEvalCrossesMethodsAndModels(t *testing.T) {
	inTree(t, map[string]string{"c": evalCases, "d": evalCases, "tiny": string(modeltest.File(t, "red 1 0\nrain 0 1"))})
	report, _ := runEval(t, "", "c", "d", "--method", "lead,mmr", "--embedding", "sif", "--model", "general,tiny", "--baseline", "tiny")
	var got []string
	for _, row := range report.Results[:4] {
		line := row.Method + " " + row.Model
		for _, test := range []*evalTest{row.AgainstMethod, row.AgainstModel} {
			if test != nil {
				line += ", " + test.Method + " " + test.Model
			}
		}
		got = append(got, line)
	}
	want := []string{"lead general, lead tiny", "lead tiny", "mmr/sif general, lead general, mmr/sif tiny", "mmr/sif tiny, lead tiny"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if mean := report.Results[8]; mean.Set != "mean" || mean.Cases != 4 {
		t.Errorf("got %+v", mean)
	}
	wantFigure(t, "the mean over sets", report.Results[8].ROUGE["1"].F1, 200.0/3)
}

func TestEvalReportsWhatItLeavesOut(t *testing.T) {
	inTree(t, map[string]string{
		"cases":  evalCases + `{"id":"c","words":3,"documents":[{"text":"Rain."}]}`,
		"theirs": `{"id":"a","summary":"red"}`,
	})
	report, stderr := runEval(t, "", "cases", "--method", "lead", "--summaries", "theirs")
	wantFigure(t, "F1 of the one whole case", report.Results[0].ROUGE["1"].F1, 100)
	for _, want := range []string{"cases, line 2: theirs has no summary", "cases, line 3: it has no references"} {
		if !strings.Contains(stderr, want) || len(report.Skipped) != 2 {
			t.Errorf("%q lacks %q; skipped: %v", stderr, want, report.Skipped)
		}
	}
}

func TestEvalFolders(t *testing.T) {
	const story = "Red boats sail. Rain fell hard."
	for name, c := range map[string]struct {
		args    []string
		files   map[string]string
		recall  float64
		skipped []string
	}{
		"BBC": {[]string{"."}, map[string]string{
			"News Articles/sport/001.txt": "A title\n\n" + story, "Summaries/sport/001.txt": "Red boats.Vans stop.",
			"News Articles/tech/001.txt": story, "Summaries/sport/002.txt": "Red.", "Summaries/.DS_Store": "",
			"News Articles/tech/002.txt": "It cost \xa35.", "Summaries/tech/002.txt": "Red.",
		}, 50, []string{"Summaries/sport/002.txt", "News Articles/tech/001.txt", "News Articles/tech/002.txt"}},
		"Opinosis": {[]string{"topics", "gold", "--encoding", "windows-1252"}, map[string]string{
			"topics/boats_v1.2.txt.data":        story + " \xa35.",
			"gold/boats_v1.2/boats_v1.2.1.gold": "Red boats.", "gold/boats_v1.2/boats_v1.2.2.gold": "Red vans.",
		}, 75, nil},
		"a folder a case": {[]string{"a", "b"}, map[string]string{
			"a/d61/x.txt": "Red boats sail.", "a/d61/y.md": "Rain fell *hard*.", "b/D61.M.100": "Red rain.",
		}, 100, nil},
	} {
		t.Run(name, func(t *testing.T) {
			inTree(t, c.files)
			report, _ := runEval(t, "", append(c.args, "--method", "lead")...)
			wantFigure(t, "recall", report.Results[0].ROUGE["1"].Recall, c.recall)
			var skipped []string
			for _, s := range report.Skipped {
				skipped = append(skipped, filepath.ToSlash(s.Source))
			}
			if report.Results[0].Cases != 1 || !slices.Equal(skipped, c.skipped) {
				t.Errorf("scored %d cases and left out %v", report.Results[0].Cases, report.Skipped)
			}
		})
	}
}

func TestEvalKeepsNamesAsText(t *testing.T) {
	inTree(t, map[string]string{"=1+1": evalCases, "@a_b;=2": `{"id":"a","summary":""}`})
	args := []string{"eval", "=1+1", "--method", "lead", "--summaries", "@a_b;=2", "--measures", "l", "--format"}
	records, err := csv.NewReader(strings.NewReader(runPith(t, "", append(args, "csv")...).ok(t))).ReadAll()
	if err != nil || records[2][0] != "'=1+1" || records[2][1] != "'@a_b;'=2" || records[1][slices.Index(records[0], "rougel_f1")] != "100" {
		t.Errorf("got %q, %v", records, err)
	}
	if out := runPith(t, "", append(args, "markdown")...).ok(t); !strings.Contains(out, `| @a\_b;=2 |  | 1 | 0.00 |  |`) {
		t.Errorf("got %s", out)
	}
}

func TestEvalBadInput(t *testing.T) {
	inTree(t, map[string]string{
		"good": evalCases, "broken": evalCases + "{", "twice": evalCases + evalCases, "docs/a.txt": "Rain.",
		"bare": `{"id":"c","words":3,"documents":[{"text":"Rain."}],"references":[" "]}`,
	})
	runPith(t, "", "eval", "good", "broken").fails(t, exitInput, "broken, line 3")
	runPith(t, "", "eval", "twice").fails(t, exitInput, "twice, line 3", "twice, line 1")
	runPith(t, "", "eval", "bare").fails(t, exitInput, "bare, line 1", "no case can be scored")
	runPith(t, "", "eval", "missing").fails(t, exitInput, "missing")
	runPith(t, "", "eval", "docs").fails(t, exitUsage, "references")
	for flags, phrase := range map[string]string{
		"--method lead,nope": "lexrank", "--method lead --similarity wmd": "kageback", "--method none": "nothing to score",
		"--baseline mmr": "--baseline", "--measures 5": "SU4", "--protocol duc": "thesis", "--words 0": "above 0",
	} {
		runPith(t, "", append([]string{"eval", "good"}, strings.Fields(flags)...)...).fails(t, exitUsage, phrase)
	}
}

func TestEvalRefusesOneRankerForTwoKinds(t *testing.T) {
	runPith(t, evalCases, "eval", "-", "--method", "auto,rnn", "--ranker", "../../models/rnn.ranker").fails(t, exitUsage, "auto and rnn")
	runPith(t, evalCases, "eval", "-", "--method", "lead,rnn", "--ranker", "../../models/rnn.ranker").ok(t)
}
