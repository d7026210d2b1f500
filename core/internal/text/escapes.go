package text

import "strings"

const escape = '\x1b'

// WithoutEscapes returns s less the sequences that colour a terminal's text or make links of it.
func WithoutEscapes(s string) string { return replaceEscapes(s, "") }

// maskEscapes overwrites those sequences with a control character. The splitter takes that for space,
// and every offset stays as it was.
func maskEscapes(s string) string { return replaceEscapes(s, string(escape)) }

// replaceEscapes writes filler in place of each byte of each sequence.
func replaceEscapes(s, filler string) string {
	at := strings.IndexByte(s, escape)
	if at < 0 {
		return s
	}
	var out strings.Builder
	for ; at >= 0; at = strings.IndexByte(s, escape) {
		out.WriteString(s[:at])
		n := escapeLength(s[at:])
		if n == 0 { // a stray one, which parts words as any control character does
			out.WriteByte(escape)
		}
		out.WriteString(strings.Repeat(filler, n))
		s = s[at+max(n, 1):]
	}
	return out.String() + s
}

// escapeLength returns the length of the sequence (ECMA-48) that s starts with, or 0.
func escapeLength(s string) int {
	switch {
	case strings.HasPrefix(s, "\x1b["): // parameters, then a final letter
		end := skip(s, 2, func(r rune) bool { return r >= '0' && r <= '?' })
		if end < len(s) && s[end] >= '@' && s[end] <= '~' {
			return end + 1
		}
	case strings.HasPrefix(s, "\x1b]"): // a link's address or a window's title
		end := skip(s, 2, func(r rune) bool { return r >= ' ' })
		for _, terminator := range []string{"\a", "\x1b\\"} {
			if strings.HasPrefix(s[end:], terminator) {
				return end + len(terminator)
			}
		}
	case strings.HasPrefix(s, "\x1b(B"): // part of what tput writes to end a colour
		return len("\x1b(B")
	}
	return 0
}
