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

// About returns a plain sentence about a shipped model, an embedding or a similarity.
func About(kind, name string) string { return about[kind+" "+name] }

var about = map[string]string{
	"model general":  "Word vectors for everyday English.",
	"model news":     "The general model, adapted to news reports.",
	"model science":  "The general model, adapted to research papers.",
	"model medicine": "The general model, adapted to medical writing.",

	"embedding ":      "How a sentence becomes a vector. Each method has its usual way.",
	"embedding mean":  "A sentence is the average of its words.",
	"embedding tfidf": "Words that are rare in this text count for more.",
	"embedding sif":   "Words that are rare in English count for more, and what all sentences share is taken out.",
	"embedding rae":   "A small neural network folds the words together, pair by pair.",
	"embedding pv":    "Each sentence learns a vector that predicts its own words.",
	"embedding twe":   "Each word is paired with the topic that it has in this text.",
	"embedding tse":   "Each sentence learns a vector, with its topic, that predicts the next one.",

	"similarity ":          "How two sentences are compared. Each method has its usual way.",
	"similarity cosine":    "Sentences are alike if their vectors point the same way.",
	"similarity euclidean": "Sentences are alike if their vectors lie close together.",
	"similarity jaccard":   "Sentences are alike if they share many of their words.",
	"similarity wmd":       "Sentences are alike if the words of one are near those of the other. Slower.",
	"similarity lda":       "Sentences are alike if they mix the same topics.",
}
