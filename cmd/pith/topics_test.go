package main

import (
	"encoding/json"
	"regexp"
	"testing"
)

const townFolder = "../../core/testdata/town"

func TestTopicsPrintsEachTopic(t *testing.T) {
	out := runPith(t, "", "topics", townFolder, "--topics", "4", "--query", "salmon").ok(t)
	topics := regexp.MustCompile(`(?m)^\d\. .+ \(\d+%.*\)\n(   - .+\n){3}   From .+\.txt\n`).FindAllString(out, -1)
	marked := regexp.MustCompile(`salmon.*closest to the question\)\n(.+\n){3}   From .*wildlife\.txt`)
	if len(topics) != 4 || !marked.MatchString(out) {
		t.Errorf("got:\n%s", out)
	}
}

func TestTopicsAsJSON(t *testing.T) {
	var report topicReport
	if err := json.Unmarshal([]byte(runPith(t, "", "topics", townFolder, "--format", "json").ok(t)), &report); err != nil {
		t.Fatal(err)
	}
	best := report.Topics[0].Sentences[0]
	if len(report.Points) != 26 || report.Documents[best.Document].Text[best.Start:best.End] != best.Text {
		t.Errorf("%d points, and the best sentence is %+v", len(report.Points), best)
	}
}

func TestTopicsRefusesBadUsage(t *testing.T) {
	runPith(t, "Bees.", "topics", "--topics", "0").fails(t, exitUsage, "--topics")
	runPith(t, "Bees.", "topics", "--topics", "101").fails(t, exitUsage, "100")
}

func TestTopicsDoNotSpeakOfASummary(t *testing.T) {
	runPith(t, "Oak lasts. Pine burns.", "topics", "--query", "what is it").fails(t, 0, "no topic is marked")
	runPith(t, "Oak lasts. Pine burns.", "topics", "--query", "mortgage").fails(t, 0, "only the closest")
}
