// Package say puts numbers and names into words for the app's reader.
package say

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const wordsPerMinute = 240

// Count returns a number with its noun, as "1 word" and "1,200 words".
func Count(n int, noun string) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if n != 1 {
		noun += "s"
	}
	return digits + " " + noun
}

// ReadingTime returns about how long a number of words takes to read.
func ReadingTime(words int) string {
	seconds := words * 60 / wordsPerMinute
	minutes := (seconds + 30) / 60
	switch {
	case seconds < 58:
		return strconv.Itoa(max(5, (seconds+2)/5*5)) + " sec"
	case minutes < 120:
		return strconv.Itoa(minutes) + " min"
	}
	return strconv.Itoa((minutes+30)/60) + " hours"
}

// Duration returns a short time in milliseconds or seconds.
func Duration(milliseconds float64) string {
	switch {
	case milliseconds < 1:
		return "< 1 ms"
	case milliseconds < 999.5:
		return strconv.FormatFloat(milliseconds, 'f', 0, 64) + " ms"
	}
	return strconv.FormatFloat(milliseconds/1000, 'f', 1, 64) + " s"
}

// Size returns a number of bytes in kB or MB.
func Size(bytes int) string {
	if bytes < 999_500 {
		return strconv.Itoa(max(1, (bytes+500)/1000)) + " kB"
	}
	return strconv.FormatFloat(float64(bytes)/1e6, 'f', 1, 64) + " MB"
}

// Percent returns a share from 0 to 1 as a whole percentage.
func Percent(share float64) string { return strconv.Itoa(int(share*100+0.5)) + "%" }

// Sentence gives a message a capital and a full stop. One that opens with a file's name keeps its case.
func Sentence(message string) string {
	if message == "" {
		return ""
	}
	if word, _, _ := strings.Cut(message, " "); !strings.ContainsAny(word, "./:-") {
		first, size := utf8.DecodeRuneInString(message)
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	if !strings.ContainsAny(message[len(message)-1:], ".?!") {
		message += "."
	}
	return message
}
