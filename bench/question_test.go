package bench

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

// BenchmarkQuestion times tse in Chromium on 50 documents of 30,000 words in all.
func BenchmarkQuestion(b *testing.B) {
	const words, count = 30_000, 50
	questions := []string{
		"What did the police find, and who was arrested?",
		"How did the government respond to the attack?",
		"Which teams won, who scored, and what did the coach say?",
		"What are the health risks for children?",
		"How will prices, jobs and taxes change?",
		"Who was elected president?",
		"What damage did the storm do, and how many people died?",
		"What did the court decide?",
	}
	text := news(b, words)
	paragraphs, documents := strings.SplitAfter(text, "\n\n"), make([]string, count)
	for d := range documents {
		documents[d] = strings.Join(paragraphs[d*len(paragraphs)/count:(d+1)*len(paragraphs)/count], "")
	}
	list, err := json.Marshal(documents)
	check(b, err)

	var firsts, seconds []time.Duration
	withPage(b, map[string]string{"text": text, "documents": string(list)}, func(p page) {
		p.call(nil, "load")
		firsts = p.times("askAfresh", questions[:5], budget)
		seconds = p.times("askAgain", questions, budget)
	})
	cold, warm, second, lexRank := firsts[0], median(firsts), median(seconds), runSumy(b, "lexrank", words)
	printTable("A question of 50 documents, in Chromium", [][]string{
		{"", "Time", "LexRank / it", "It / a second question"},
		{"sumy's LexRank", lexRank.String(), "", ""},
		{"`tse`, the page's first answer", milliseconds(cold), lexRank.against(cold), times(cold, second)},
		{"`tse`, a first answer once warm", milliseconds(warm), lexRank.against(warm), times(warm, second)},
		{"`tse`, a second question", milliseconds(second), lexRank.against(second), ""},
	})
}
