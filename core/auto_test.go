package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
)

func TestAutoReadsWellAtAnyLength(t *testing.T) {
	needs := map[string]string{
		"They also wrecked": "Storms breached", "However, the council": "They also wrecked", "He said that": "the mayor",
		"Their boats": "Fishermen opposed", "This worries": "Their boats", "Every winter": "We have waited",
	}
	for words := 30; words <= 170; words += 10 {
		r := summarizeShipped(t, article(t), core.Options{Words: words})
		for _, junk := range []string{"Marwood", "Photo:", "Subscribe", "All rights"} {
			if strings.Contains(r.Summary, junk) {
				t.Errorf("%d words: %q is in\n%s", words, junk, r.Summary)
			}
		}
		for leaning, support := range needs {
			if strings.Contains(r.Summary, leaning) && !strings.Contains(r.Summary, support) {
				t.Errorf("%d words: %q dangles in\n%s", words, leaning, r.Summary)
			}
		}
		if strings.Count(r.Summary, "voted on Tuesday") != 1 || 2*r.Words < words {
			t.Errorf("%d words: want the main news once, and most of the length used, in\n%s", words, r.Summary)
		}
	}
}

func TestAutoPutsTheAnswerFirst(t *testing.T) {
	for question, want := range map[string]string{
		"How much will the project cost?":    "38 million",
		"Why did fishermen oppose the plan?": "north quay",
		"How many homes were flooded?":       "140 homes",
		"Where will the footpath go?":        "lighthouse",
	} {
		for _, o := range []core.Options{{Sentences: 1}, {Words: 80}} {
			o.Query = question
			r := summarizeShipped(t, article(t), o)
			if !strings.Contains(r.Sentences[0].Text, want) || len(r.Notices) > 0 || !slices.Contains(r.Sentences[0].Reasons, "matches the question") {
				t.Errorf("%s %+v", question, r)
			}
		}
	}
}

func TestQuestionsThatCannotBeAnsweredGetANotice(t *testing.T) {
	general := summarizeShipped(t, article(t), core.Options{}).Summary
	for _, question := range []string{"Which vitamins prevent scurvy?", "What is the cost of bitcoin?"} {
		if r := summarizeShipped(t, article(t), core.Options{Query: question}); !hasNotice(r, "does not seem to cover") {
			t.Errorf("%s %+v", question, r)
		}
	}
	if r := summarizeShipped(t, article(t), core.Options{Query: "What is it?"}); !hasNotice(r, "only common words") || r.Summary != general {
		t.Errorf("stop words: %+v", r)
	}
	if r := summarizeShipped(t, article(t), core.Options{Query: "Summarize the main points"}); len(r.Notices) > 0 || r.Summary != general {
		t.Errorf("a plain request: %+v", r)
	}
}

func TestAutoInOtherLanguages(t *testing.T) {
	for text, want := range map[string]string{
		"Am Morgen war es kalt. Die Stadt baut eine neue Brücke über den Fluss, weil die alte Brücke baufällig ist. " +
			"Die neue Brücke kostet die Stadt vier Millionen Euro. Ein Hund bellte irgendwo laut.": "Brücke",
		"早上天气很冷。市政府决定在河上修建一座新桥，因为旧桥已经损坏。新桥将花费市政府四百万元。一只狗叫了几声。": "新桥",
	} {
		if r := summarizeShipped(t, []core.Document{{Text: text}}, core.Options{Sentences: 1}); !strings.Contains(r.Summary, want) || !hasNotice(r, "another language") {
			t.Errorf("%+v", r)
		}
	}
}

func TestAutoGivesAllOfTheTextWhenAsked(t *testing.T) {
	if r := summarizeShipped(t, article(t), core.Options{Ratio: 1}); r.Words != r.SourceWords {
		t.Errorf("%d of %d words", r.Words, r.SourceWords)
	}
}

func TestAnAnswerComesAfterWhatIntroducesIt(t *testing.T) {
	documents := []core.Document{{Text: `The town of Eldermouth voted on Tuesday to rebuild its sea wall.

Storms breached the old wall three times last winter.

A new wall was drawn by the engineer Ada Lind.

Building starts in March and should finish within three years.

Lind puts the cost of the granite at nine million pounds.

A footpath will link the lighthouse to the railway station.`}}
	for words := 25; words <= 55; words += 10 {
		summary := summarizeShipped(t, documents, core.Options{Words: words, Query: "What does the granite cost?"}).Summary
		if !strings.HasPrefix(summary, "A new wall was drawn by the engineer Ada Lind.\nLind puts") {
			t.Errorf("%d words:\n%s", words, summary)
		}
	}
}
