package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// sentenceEnd returns where the sentence that starts at s[start] ends. s is one block.
// It keeps no count of open quotes, since one stray mark would swallow the sentences after it.
func sentenceEnd(s string, start int) int {
	for i := start; i < len(s); {
		c := s[i]
		if c < utf8.RuneSelf && c != '.' && c != '!' && c != '?' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if !isStop(r) {
			i += size
			continue
		}
		b := readBoundary(s, start, i)
		if b.end == len(s) || b.splits() {
			return b.end
		}
		i = b.end
	}
	return len(s)
}

// A boundary is a place where a sentence may end.
type boundary struct {
	before string // the sentence so far
	stops  string // such as ".", "?!" or ". . ."
	closed bool   // a quote or bracket closes after the stops
	end    int    // after the stops and all that hangs on them
	spaced bool   // space follows
	after  string // the text after that space
}

func readBoundary(s string, start, at int) boundary {
	end := skip(s, at, isStop)
	for strings.HasPrefix(s[end:], " .") && !isWordRune(firstRune(s[end+2:])) {
		end = skip(s, end+1, isStop)
	}
	b := boundary{before: s[start:at], stops: s[at:end], end: skip(s, end, isCloser)}
	if firstRune(s[b.end:]) == '“' && isSpace(firstRune(s[b.end+len("“"):])) { // German's closing quote
		b.end += len("“")
	}
	b.closed = b.end > end
	b.end += noteLength(b.before, s[b.end:])
	next := skip(s, b.end, isSpace)
	for field := firstField(s[next:]); trails(field, s[next+len(field):]); field = firstField(s[next:]) {
		b.end, b.closed = next+len(field), b.closed || isCloser(firstRune(field))
		next = skip(s, b.end, isSpace)
	}
	b.spaced, b.after = next > b.end, s[next:]
	return b
}

var emoticons = NewSet(`:) :-) ;) ;-) :( :-( :D :P =) <3`)

// trails reports whether a field that stands apart after a stop belongs to the sentence before it:
// a face, a citation such as "[12]", or a closing mark, which French sets after a space.
func trails(field, rest string) bool {
	if strings.HasPrefix(field, "[") && strings.HasSuffix(field, "]") {
		return strings.Trim(field, "[]0123456789,-–.…") == "" && !unicode.IsLower(firstRune(rest[skip(rest, 0, isSpace):]))
	}
	return emoticons[field] || field != "" && strings.Trim(field, "»”)") == ""
}

// noteLength returns the length of a footnote mark, such as "[12]" or "1,2", at the start of rest.
func noteLength(before, rest string) int {
	field := firstField(rest)
	if strings.HasPrefix(field, "[") {
		if n := strings.LastIndexByte(field, ']'); n == len(field)-1 {
			return n + 1
		}
		return 0
	}
	word := lastField(before)
	if field == "" || !isDigit(field[0]) || len(word) < 5 || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) }) {
		return 0
	}
	n := skip(field, 0, func(r rune) bool { return unicode.IsDigit(r) || r == ',' || r == '-' })
	if !unicode.IsUpper(firstRune(strings.TrimLeft(rest[n:], " "))) {
		return 0
	}
	return n
}

func (b boundary) splits() bool {
	next := strings.TrimLeftFunc(firstField(b.after), isOpener)
	first := firstRune(next)
	switch stop := firstRune(b.stops); {
	case !strings.ContainsFunc(b.before[max(0, len(b.before)-longestField):], isWordRune):
		return false
	case strings.ContainsRune(",;:", first):
		return false
	case stop >= utf8.RuneSelf && stop != '…':
		return !b.closed || !unicode.Is(unicode.Hiragana, first) // 「…。」と言った
	case !b.spaced:
		return b.splitsUnspaced()
	case strings.ContainsAny(b.stops, "!?"):
		if b.closed {
			return !unicode.IsLower(first) && !isSpeechTag(b.after)
		}
		return !unicode.IsLower(first) || lastField(b.before) != "Yahoo"
	case b.stops != ".":
		return unicode.IsUpper(first) && (letters(next) != "I" || b.stops == "..") || b.closed && !unicode.IsLower(first)
	case b.closed && unicode.IsLower(first):
		return false
	}
	return b.splitsAtPeriod(next)
}

// splitsAtPeriod tells a full stop from the stop of an abbreviation. next is the word that follows.
func (b boundary) splitsAtPeriod(next string) bool {
	field := lastField(b.before)
	word := field[len(strings.TrimRightFunc(field, func(r rune) bool { return isWordRune(r) || r == '.' })):]
	lower, first := strings.ToLower(word), firstRune(next)
	capital := unicode.IsUpper(firstRune(word))
	// "A. Smith" opens with a starter that is an initial.
	opens := starters[letters(next)] && !strings.HasPrefix(next[len(letters(next)):], ".")
	switch {
	case word == "":
		return true
	case b.closed:
		return !unicode.IsDigit(first) || !isAbbreviation(lower)
	case leadIns[lower] && !capitalWords[word]:
		return false
	case numberLeadIns[lower] && (unicode.IsDigit(first) || first == '#'):
		return false
	case titles[lower] && capital, isAbbreviation(lower):
		return opens || lower == "etc" && unicode.IsUpper(first)
	case len(field) == len(b.before) && strings.Trim(word, "0123456789.") == "" && len(word) < 4:
		return false // the number of a step or section
	case unicode.IsLower(first):
		// A short unknown word before lower case is more likely an abbreviation than a careless end.
		return len(word) > 3 || stopWords[lower] || !unicode.IsUpper(firstRune(b.before))
	}
	return true
}

// isAbbreviation reports whether a stop after word may well be the word's own.
func isAbbreviation(word string) bool {
	if trailers[word] {
		return true
	}
	for part := range strings.SplitSeq(word, ".") {
		if r, size := utf8.DecodeRuneInString(part); size != len(part) || !unicode.IsLower(r) {
			return false
		}
	}
	return true
}

// isSpeechTag reports whether s opens with words such as "Council members asked."
func isSpeechTag(s string) bool {
	if isOpener(firstRune(s)) {
		return false
	}
	words := strings.Fields(s[:min(len(s), longestField)])
	for i, word := range words[:min(len(words), 4)] {
		if verb := letters(word); i > 0 && speechVerbs[verb] {
			return i+1 == len(words) || !isOpener(firstRune(words[i+1])) || strings.HasSuffix(word, ".")
		}
		if strings.ContainsAny(word, ",!?") {
			break
		}
	}
	return false
}

// splitsUnspaced tells a lost space, as in "drained.Workers", from a name in code, as in "os.Exit".
func (b boundary) splitsUnspaced() bool {
	field, right := lastField(b.before), letters(b.after)
	left := strings.Trim(field, "()\"“”")
	rest := b.after[len(right):]
	_, size := utf8.DecodeRuneInString(right)
	if right == "" || !unicode.IsUpper(firstRune(right)) || right[size:] != strings.ToLower(right[size:]) ||
		!strings.ContainsRune(" ,'’-", firstRune(rest)) || strings.ContainsAny(left, "./@_`=<") || len(field) == len(b.before) {
		return false
	}
	lower := strings.ToLower(left)
	switch {
	case b.stops != "." || b.closed:
		return len(right) > 1 && !strings.Contains(b.stops, "..")
	case receivers[left] || leadIns[lower] || titles[lower] || isAbbreviation(lower):
		return false
	case members[right]:
		return false
	case starters[right]:
		return true
	}
	previous := lastField(strings.TrimRightFunc(b.before[:len(b.before)-len(field)], isSpace))
	return len(left) > 3 && len(right) > 1 && !codeCues[strings.ToLower(previous)] &&
		left == lower && !strings.HasPrefix(rest, " to ")
}
