package bench

import (
	"runtime"
	"testing"

	"github.com/pith/pith/core"
)

// BenchmarkRepeat measures what a reader does after the first summary.
func BenchmarkRepeat(b *testing.B) {
	changeOfLength(b)
	manyCalls(b)
}

func changeOfLength(b *testing.B) {
	b.Helper()
	lengths := []int{220, 230, 240, 260, 270, 280, 290} // around the budget, and each new to the engine
	rows := [][]string{{"Words", "Natively: from the text", "A new length", "In Chromium: from the text", "A new length"}}
	for _, words := range []int{10_000, 100_000} {
		text, options, turn := news(b, words), defaults(b), 0
		prepared, err := core.Prepare(b.Context(), []core.Document{{Text: text}}, options.Model)
		check(b, err)
		again := typicalTime(func() {
			options.Words, turn = lengths[turn%len(lengths)], turn+1
			_, err := prepared.Summarize(b.Context(), options)
			check(b, err)
		})
		row := []string{commas(words), milliseconds(typicalTime(summarizer(b, text))), milliseconds(again)}
		withPage(b, map[string]string{"text": text}, func(p page) {
			p.call(nil, "load")
			row = append(row, milliseconds(median(p.times("summarize", budget, 7))), milliseconds(median(p.times("changeLength", lengths))))
		})
		rows = append(rows, row)
	}
	printTable("A change of length", rows)
}

func manyCalls(b *testing.B) {
	b.Helper()
	const calls, words = 5000, 1000
	text := news(b, words)
	summarize := summarizer(b, text)
	rows := [][]string{{"After call", "Natively: live heap", "In Chromium: engine's memory", "Tab's peak memory"}}
	withPage(b, map[string]string{"text": text}, func(p page) {
		done := 0
		for _, mark := range []int{100, 1000, 2000, 3000, 4000, calls} {
			p.call(nil, "summarize", budget, mark-done)
			for ; done < mark; done++ {
				summarize()
			}
			var heap runtime.MemStats
			runtime.GC()
			runtime.GC() // pools give up their contents at the second
			runtime.ReadMemStats(&heap)
			rows = append(rows, []string{commas(mark), megabytes(int(heap.HeapAlloc)), megabytes(p.engineMemory()), megabytes(p.tabMemory())})
		}
	})
	printTable("Many calls on 1,000 words", rows)
}
