package main

import (
	"strings"
	"testing"
)

func TestRouge(t *testing.T) {
	first, second := tempFile(t, "1.txt", "Red boats sail.\r\n"), tempFile(t, "2.txt", "\ufeffA red van stops here.")
	for flags, want := range map[string]string{
		"":                  "ROUGE-1 0.25000 0.50000 0.33333", // 2 hits, of 8 and of twice 2
		"--stem":            "ROUGE-1 0.37500 0.75000 0.50000",
		"--references best": "ROUGE-1 0.33333 0.50000 0.40000",
		"--words 1":         "ROUGE-1 0.50000 0.50000 0.50000",
		"--format json":     `"1":{"recall":0.25,"precision":0.5,"f1":0.33333}`,
	} {
		out := runPith(t, "red boat", append([]string{"rouge", "-", first, second}, strings.Fields(flags)...)...).ok(t)
		if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%s: got\n%swant %s", flags, out, want)
		}
	}
	runPith(t, "red", "rouge", "-").fails(t, exitUsage)
	runPith(t, "red", "rouge", "-", first, tempFile(t, "dots.txt", "…")).fails(t, exitInput, "dots.txt", "words")
}
