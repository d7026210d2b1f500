package main

import (
	"os"
	"strings"
	"testing"
)

const fitCase = `{"id": "a", "words": 5, "documents": [{"text": "Cats chase small mice. Storms flood the roads."}], "references": ["Storms flood roads."]}` + "\n"

func TestFitWritesWeightsThatSummarizeUses(t *testing.T) {
	cases, ranker := tempFile(t, "cases.jsonl", strings.Repeat(fitCase, 10)), tempFile(t, "ours.ranker", "")
	runPith(t, strings.Repeat(fitCase, 10), "fit", cases, "-", "--method", "rnn", "-o", ranker).ok(t)
	out := runPith(t, "Cats chase small mice. Storms flood the roads.", "summarize", "-", "--method", "rnn", "--ranker", ranker, "--sentences", "1").ok(t)
	if out != "Storms flood the roads.\n" {
		t.Errorf("got %q", out)
	}
}

func TestFitFailsWithoutTouchingItsOutput(t *testing.T) {
	ranker := tempFile(t, "ours.ranker", "older weights")
	fit := func(cases string, flags ...string) outcome {
		return runPith(t, "", append([]string{"fit", tempFile(t, "cases.jsonl", cases), "-o", ranker}, flags...)...)
	}
	fit(fitCase).fails(t, exitInput, "too few cases")
	fit("").fails(t, exitInput, "cases.jsonl is empty")
	fit(fitCase+"{\n").fails(t, exitInput, "cases.jsonl, line 2")
	fit(fitCase+`{"id": "b", "words": 5, "documents": [{"text": "Hi."}]}`).fails(t, exitInput, "cases.jsonl, line 2", "references")
	fit(fitCase, "--method", "lead").fails(t, exitUsage, "rnn, rae")
	if data, _ := os.ReadFile(ranker); string(data) != "older weights" {
		t.Errorf("the file now holds %q", data)
	}
}
