package bench

import (
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
)

// BenchmarkTyping times each key and each scroll in the app, up to the end of the frame that shows it.
func BenchmarkTyping(b *testing.B) {
	const keys = 20
	rows := [][]string{{"Words", "From paste to summary", "A key", "The slowest", "A scroll", "The slowest"}}
	for _, words := range []int{10_000, 1_000_000} {
		withPage(b, map[string]string{"text": news(b, words)}, func(p page) {
			p.Go(p.MustInfo().URL + "pith/")
			p.Until(`() => document.querySelector("#device-button")?.textContent.includes("Ready offline")`)
			first := p.times("paste")[0]
			scrolls := p.times("scroll", keys)
			p.call(nil, "watchKeys")
			for i := range keys {
				p.Keyboard.MustType(input.KeyX)
				time.Sleep(time.Duration(i) * 70 * time.Millisecond) // the app waits up to a second, so longer pauses set the engine going
			}
			typed := p.times("keyTimes")
			rows = append(rows, []string{
				commas(words), milliseconds(first), milliseconds(median(typed)), milliseconds(slices.Max(typed)),
				milliseconds(median(scrolls)), milliseconds(slices.Max(scrolls)),
			})
		})
	}
	printTable("In the app", rows)
}
