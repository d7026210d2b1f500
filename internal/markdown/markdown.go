// Package markdown writes summaries as Markdown, for the command line and the app alike.
package markdown

import (
	"strconv"
	"strings"
	"unicode"
)

// Item returns a sentence as a line of a list, with whichever parts of its source are known.
func Item(sentence, document, heading string, page int) string {
	var source []string
	for _, part := range []string{document, heading} {
		if part = Escape(part); part != "" {
			source = append(source, part)
		}
	}
	if page > 0 {
		source = append(source, "page "+strconv.Itoa(page))
	}
	if len(source) == 0 {
		return "- " + Escape(sentence) + "\n"
	}
	return "- " + Escape(sentence) + " *(" + strings.Join(source, ", ") + ")*\n"
}

// Escape returns text on one line, such that Markdown shows it as it is.
func Escape(text string) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	afterNumber := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var out strings.Builder
	for i, r := range text {
		endsWord := i+1 == len(text) || text[i+1] == ' '
		opensBlock := i == 0 && strings.ContainsRune("#-+=", r) || i > 0 && i == afterNumber && (r == '.' || r == ')') && endsWord
		if opensBlock || strings.ContainsRune("\\`*_[]<>|~", r) || r == '&' && !endsWord {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
