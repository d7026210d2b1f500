package methods

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/text"
)

const mostParts = 12

// partBreaks end a part of a question. A mark needs a space after it, which keeps "3.5" and "1,000" whole.
var partBreaks = strings.NewReplacer(
	"?", "\n", ";", "\n", "! ", "\n", ". ", "\n", ", ", "\n", ": ", "\n", " & ", "\n", " as well as ", "\n",
	"？", "\n", "；", "\n", "。", "\n", "，", "\n", "、", "\n",
)

// queryParts returns what each part of the query is about, or nil unless it has several: its sentences,
// and the things that they list. "What will it cost, and who pays?" has two. A part that the text does
// not cover is left out, with a notice.
func (j *Job) queryParts() [][]text.Word {
	var parts [][]text.Word
	for clause := range strings.SplitSeq(partBreaks.Replace(strings.ToLower(j.QueryText)), "\n") {
		words := j.Text.Parse(clause)
		for len(words) > 0 && len(parts) < mostParts {
			end := slices.IndexFunc(words, func(w text.Word) bool { return w.Form == "and" || w.Form == "or" })
			if end < 0 {
				end = len(words)
			}
			if part := subjects(words[:end]); len(part) > 0 {
				parts = append(parts, part)
			}
			words = words[min(end+1, len(words)):]
		}
	}
	if len(parts) < 2 {
		return nil
	}
	var missing []string
	parts = slices.DeleteFunc(parts, func(part []text.Word) bool {
		if j.Space.Covers(part) {
			return false
		}
		forms := make([]string, len(part))
		for k, w := range part {
			forms[k] = w.Form
		}
		missing = append(missing, "“"+strings.Join(forms, " ")+"”")
		return true
	})
	if len(missing) > 0 && len(parts) > 0 {
		j.Notice("The text does not seem to cover part of this question: " + strings.Join(missing, ", ") + ".")
	}
	return parts
}
