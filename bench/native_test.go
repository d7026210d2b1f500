package bench

import (
	"runtime"
	"testing"
	"time"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

// BenchmarkNative times the default method from text to summary, with the model loaded.
func BenchmarkNative(b *testing.B) {
	speed := [][]string{{"Words", "Pith", "Luhn", "Luhn / Pith", "LexRank", "LexRank / Pith"}}
	growth := [][]string{{"Words", "Time", "Growth", "Allocated", "Growth"}}
	var lastTime time.Duration
	var lastBytes int
	var luhn, lexRank measure
	for _, words := range sizes {
		summarize := summarizer(b, news(b, words))
		took, bytes := typicalTime(summarize), allocated(summarize)
		// A peer that ran out of time would do so again on more text.
		if !luhn.Stopped {
			luhn = runSumy(b, "luhn", words)
		}
		if !lexRank.Stopped {
			lexRank = runSumy(b, "lexrank", words)
		}
		speed = append(speed, []string{commas(words), milliseconds(took), luhn.String(), luhn.against(took), lexRank.String(), lexRank.against(took)})
		growth = append(growth, []string{commas(words), milliseconds(took), times(took, lastTime), megabytes(bytes), times(bytes, lastBytes)})
		lastTime, lastBytes = took, bytes
	}
	printTable("Natively, from text to summary", speed)
	printTable("Natively, as the text grows", growth)
}

func defaults(b *testing.B) core.Options {
	b.Helper()
	options, err := models.Fill(core.Options{Words: budget})
	check(b, err)
	return options
}

// summarizer returns a function that goes from text to summary.
func summarizer(b *testing.B, text string) func() {
	b.Helper()
	options := defaults(b)
	return func() {
		_, err := core.Summarize(b.Context(), []core.Document{{Text: text}}, options)
		check(b, err)
	}
}

// typicalTime returns the median time of work over five runs, or as many more as fit in a second.
func typicalTime(work func()) time.Duration {
	runtime.GC()
	var runs []time.Duration
	for first := time.Now(); len(runs) < 5 || time.Since(first) < time.Second; {
		start := time.Now()
		work()
		runs = append(runs, time.Since(start))
	}
	return median(runs)
}

func allocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}
