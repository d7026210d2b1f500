package features

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pith/pith/core/internal/text"
)

// A surface is what the characters of a sentence show.
type surface struct {
	capitals, numbers int // words that start with one
	commas, brackets  int
	symbols           int // of code, mathematics or markup
	opened, closed    int // double quotes
	unmatched         int // brackets
	notes             int // in braces, as transcripts mark noises
	lowerStart        bool
	colon             bool
	items             int  // capitals after a colon that could each open a list's lost line
	glued             bool // another sentence seems to start inside it, as after a heading that lost its line
	last              rune // before any closing quote, bracket or citation
}

func readSurface(s string) surface {
	var f surface
	previous := byte(' ')
	for i := range len(s) {
		c := s[i]
		switch {
		case c >= 'a' && c <= 'z' || c == ' ':
		case c >= 'A' && c <= 'Z':
			if previous == ' ' && i > 0 {
				f.capitals++
				f.glued = f.glued || opensAnew(s[:i], s[i:])
				if f.colon && s[i-2] >= 'a' && s[i-2] <= 'z' && !text.IsStop(lastWord(s[:i-1])) {
					f.items++
				}
			}
		case c >= '0' && c <= '9':
			if previous == ' ' {
				f.numbers++
			}
		default:
			f.addMark(s[i:], previous)
		}
		previous = c
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(s, "\"'“‘([.… "))
	_, size := utf8.DecodeRuneInString(s)
	second, _ := utf8.DecodeRuneInString(s[size:])
	f.lowerStart = unicode.IsLower(first) && !unicode.IsUpper(second) // but "iPhone"
	if strings.HasSuffix(s, "]") {
		s = strings.TrimRight(s, "[]0123456789,– ")
	}
	f.last, _ = utf8.DecodeLastRuneInString(strings.TrimRight(s, "\"'”’»)」』*_ "))
	return f
}

func (f *surface) addMark(rest string, previous byte) {
	switch c := rest[0]; c {
	case ',':
		f.commas++
		f.glued = f.glued || strings.HasPrefix(rest, ", ,")
	case '(', '[':
		f.brackets++
		f.unmatched++
	case ':':
		f.colon = true
	case '{':
		f.notes++
	case ')', ']':
		f.unmatched--
	case '_':
		if previous < 'a' || previous > 'z' { // but a name such as read_file
			f.symbols++
		}
	case '=', '|', '<', '>', '\\', '^', '@', '#', '~', '*':
		f.symbols++
	case '"':
		if (previous == ' ' || previous == '(') && len(rest) > 1 {
			f.opened++
		} else {
			f.closed++
		}
	case 0xE2:
		if strings.HasPrefix(rest, "“") {
			f.opened++
		} else if strings.HasPrefix(rest, "”") || strings.HasPrefix(rest, "’’") {
			f.closed++
		}
	}
}

func (f *surface) finished() bool { return strings.ContainsRune(".!?。！？؟۔।։።", f.last) }

func (s *Sheet) fillForm() {
	surfaces := make([]surface, len(s.rows))
	for i := range s.rows {
		sentence, row := &s.Text.Sentences[i], &s.rows[i]
		surfaces[i] = readSurface(sentence.Text)
		f, n := &surfaces[i], float32(len(sentence.Tokens))
		var stops, rare float32
		for _, id := range s.Stems(i) {
			if st := &s.stems[id]; st.weight == 0 {
				stops++
			} else {
				rare += st.rarity
			}
		}
		row[length], row[brevity] = logCount(len(sentence.Tokens)), 1/n
		row[density] = min(n/float32(sentence.Length), 1.5)
		row[stopShare], row[rarity] = stops/n, share(rare, n-stops)/10
		row[capitalShare], row[numberShare] = min(float32(f.capitals)/n, 1), min(float32(f.numbers)/n, 1)
		row[quoted], row[question] = flag(f.opened+f.closed > 0), flag(f.last == '?')
		row[unfinished], row[lowerStart] = flag(!f.finished()), flag(f.lowerStart)
		row[brackets], row[commas] = logCount(min(f.brackets, 5)), logCount(min(f.commas, 8))
	}
	s.judgeReading(surfaces)
}

// opensAnew reports whether another sentence seems to start with rest, though no stop comes before it.
func opensAnew(before, rest string) bool {
	before = strings.TrimSuffix(before, " ")
	if before == "" {
		return false
	}
	last := before[len(before)-1]
	if (last < 'a' || last > 'z') && (last < '0' || last > '9') && last != ')' && last != '.' {
		return false
	}
	if text.OpensSentence(rest) {
		return !isLettered(before, rest)
	}
	// "Testing Resources The Genetic Registry…", but not "according to The Times".
	word := lastWord(before)
	return strings.HasPrefix(rest, "The ") && word[0] >= 'A' && word[0] <= 'Z' && last != '.' && !text.IsStop(strings.ToLower(word))
}

func lastWord(s string) string { return s[strings.LastIndexByte(s, ' ')+1:] }

// isLettered reports whether the "A" that rest opens with names a kind, as in "vitamin A".
func isLettered(before, rest string) bool {
	if !strings.HasPrefix(rest, "A ") && !strings.HasPrefix(rest, "A,") {
		return false
	}
	word := strings.ToLower(lastWord(before))
	return text.IsStop(word) || letteredKinds[word]
}

var letteredKinds = text.NewSet(`appendix class exhibit grade group hepatitis influenza matrix model option part plan point series set type vitamin`)
