package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// printTable prints a Markdown table under a caption. The first row is its head.
func printTable(caption string, rows [][]string) {
	fmt.Printf("### %s\n\n", caption)
	rule := slices.Repeat([]string{"--:"}, len(rows[0]))
	rule[0] = "---"
	for _, row := range slices.Insert(slices.Clone(rows), 1, rule) {
		fmt.Printf("| %s |\n", strings.Join(row, " | "))
	}
	fmt.Println()
}

// commas groups the digits of n in threes.
func commas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", commas(n/1000), n%1000)
}

// figure keeps one decimal of a number below 100.
func figure(x float64) string {
	if x < 99.95 {
		return fmt.Sprintf("%.1f", x)
	}
	return commas(int(x + 0.5))
}

func milliseconds(d time.Duration) string { return figure(d.Seconds()*1e3) + " ms" }

func megabytes(bytes int) string { return figure(float64(bytes)/1e6) + " MB" }

// times says how many times b goes into a, or nothing if there is no b.
func times[T int | time.Duration](a, b T) string {
	if b == 0 {
		return ""
	}
	return figure(float64(a)/float64(b)) + "×"
}

func median(runs []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(runs))[len(runs)/2]
}
