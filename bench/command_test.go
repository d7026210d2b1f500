package bench

import (
	"strconv"
	"testing"
	"time"
)

// BenchmarkCommand times "pith summarize FILE" from the start of its process to the end.
// Luhn is not charged for starting Python, but its memory is that of its whole process.
func BenchmarkCommand(b *testing.B) {
	rows := [][]string{{"Words", "`pith summarize`", "Luhn", "Luhn / Pith", "Pith's peak memory", "Luhn's"}}
	for _, words := range sizes {
		file, peak := newsFile(b, words), 0
		var runs []time.Duration
		for range 7 {
			m := runProcess(b, time.Minute, setting(b, "PITH"), "summarize", file, "--words", strconv.Itoa(budget))
			runs, peak = append(runs, m.Time), max(peak, m.Peak)
		}
		row := []string{commas(words), milliseconds(median(runs)), "", "", megabytes(peak), ""}
		if words <= 100_000 { // the native topic has Luhn on more
			luhn := runSumy(b, "luhn", words)
			row[2], row[3], row[5] = luhn.String(), luhn.against(median(runs)), megabytes(luhn.Peak)
		}
		rows = append(rows, row)
	}
	printTable("The command, with its start-up", rows)
}
