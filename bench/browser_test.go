package bench

import (
	"testing"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

// textRankLimit is how long ts-textrank may take over one text.
const textRankLimit = time.Minute

// BenchmarkBrowser times the JavaScript API's summarize from its call to its result, with the model loaded.
func BenchmarkBrowser(b *testing.B) {
	growth := [][]string{{"Words", "Time", "Growth", "Engine's memory", "Growth", "Tab's peak memory", "Longest stall of the page"}}
	var firsts, typicals []time.Duration
	var lastTime time.Duration
	var lastBytes int
	for _, words := range sizes {
		withPage(b, map[string]string{"text": news(b, words)}, func(p page) {
			p.call(nil, "load")
			runs := p.times("summarize", budget, min(max(1_000_000/words, 3), 51))
			took, stall := median(runs), p.times("stall", budget)[0]
			bytes := p.engineMemory()
			growth = append(growth, []string{
				commas(words), milliseconds(took), times(took, lastTime), megabytes(bytes), times(bytes, lastBytes), megabytes(p.tabMemory()), milliseconds(stall),
			})
			firsts, typicals, lastTime, lastBytes = append(firsts, runs[0]), append(typicals, took), took, bytes
		})
	}
	speed := [][]string{{"Words", "Pith", "Its first call", "ts-textrank", "Its first call", "ts-textrank / Pith", "sumy's LexRank", "LexRank / Pith"}}
	for i, words := range sizes {
		row := []string{commas(words), milliseconds(typicals[i]), milliseconds(firsts[i]), "", "", "", "", ""}
		if words <= 100_000 { // beyond which its matrix of all pairs would not fit in a tab
			first, typical := runTextRank(b, words)
			row[3], row[4], row[5] = typical.String(), first.String(), typical.against(typicals[i])
		}
		if words <= 10_000 { // the native topic has LexRank on more
			lexRank := runSumy(b, "lexrank", words)
			row[6], row[7] = lexRank.String(), lexRank.against(typicals[i])
		}
		speed = append(speed, row)
	}
	printTable("In Chromium, from text to summary", speed)
	printTable("In Chromium, as the text grows", growth)
}

func runTextRank(b *testing.B, words int) (first, typical measure) {
	b.Helper()
	bundle := api.Build(api.BuildOptions{
		EntryPoints: []string{"textrank_peer.js"}, Bundle: true, NodePaths: []string{setting(b, "WORK", "npm", "node_modules")},
	})
	if len(bundle.Errors) > 0 {
		b.Fatal(bundle.Errors[0].Text)
	}
	var runs []time.Duration
	withPage(b, map[string]string{"text": news(b, words), "peer.js": string(bundle.OutputFiles[0].Contents)}, func(p page) {
		runs = p.times("peer", textRankLimit.Milliseconds())
	})
	if len(runs) == 0 {
		stopped := measure{Time: textRankLimit, Stopped: true}
		return stopped, stopped
	}
	return measure{Time: runs[0]}, measure{Time: median(runs)}
}
