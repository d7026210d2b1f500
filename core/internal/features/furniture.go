package features

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/text"
)

// furniture lists the phrases of captions, credits and appeals, each under a word that it has. Only a
// sentence with that word is searched.
var furniture = map[string][]string{
	"above":         {"described above", "listed above", "mentioned above", "see above"},
	"advertisement": {"advertisement"},
	"below":         {"described below", "listed below", "see below"},
	"brought":       {"brought to you by"},
	"browser":       {"your browser does", "update your browser", "upgrade your browser"},
	"caption":       {"hide caption", "image caption"},
	"click":         {"click here"},
	"contributed":   {"contributed to this report", "contributed to this story", "contributed to this article", "contributed reporting"},
	"cookies":       {"use cookies", "uses cookies"},
	"copyright":     {"copyright 19", "copyright 20", "image copyright", "©"},
	"courtesy":      {"(courtesy", "photo courtesy"},
	"etext":         {"this etext"},
	"follow":        {"follow him on", "follow her on", "follow us"},
	"getty":         {"getty images"},
	"http":          {"http://"},
	"https":         {"https://"},
	"image":         {"(image", "image credit", "in this image"},
	"javascript":    {"enable javascript"},
	"newsletter":    {"our newsletter"},
	"newsletters":   {"our newsletters"},
	"photo":         {"(photo", "a photo from", "ap photo", "file photo", "handout photo", "in this photo", "photo by", "photo credit", "undated photo"},
	"pictured":      {"(pictured", "is pictured", "are pictured", ", pictured"},
	"poses":         {"poses for", "poses with"},
	"read":          {"read more"},
	"reserved":      {"all rights reserved"},
	"reuters":       {"/reuters", "reuters/"},
	"seen":          {"is seen at", "is seen during", "is seen here", "is seen outside", "are seen at", "are seen during", "seen in this"},
	"share":         {"share this", "share on"},
	"shown":         {"is shown at", "is shown during"},
	"sign":          {"sign up for"},
	"sponsored":     {"sponsored by"},
	"subscribe":     {"subscribe to"},
	"tap":           {"tap here"},
	"transcriber":   {"transcriber's note", "transcriber’s note"},
	"www":           {"www."},
}

// appeals make no furniture where they are a subject of the text, as "subscribe" is in a broker's manual.
var appeals = text.NewSet(`advertisement cookies http https share sign sponsored subscribe www`)

var (
	labels     = text.NewSet(`caption credit editor fig figure image photo photograph pictured read related source table video watch`)
	backMatter = text.NewSet(`acknowledgement acknowledgements acknowledgment acknowledgments bibliography comments footnotes references`)
	weekdays   = text.NewSet(`monday tuesday wednesday thursday friday saturday sunday`)
)

// judgeFurniture marks the sentences that belong to the page rather than to its text.
func (s *Sheet) judgeFurniture(surfaces []surface) {
	t := s.Text
	phrases := make([][]string, len(t.Words))
	for id := range t.Words {
		w := &t.Words[id]
		if phrases[id] = furniture[w.Form]; phrases[id] != nil && appeals[w.Form] && s.isSubject(w.Stem) {
			phrases[id] = nil
		}
	}
	afterword := false // the section is acknowledgments or the like
	for i := range t.Sentences {
		sentence, f := &t.Sentences[i], &surfaces[i]
		if i == 0 || sentence.Heading != t.Sentences[i-1].Heading {
			afterword = sentence.Heading >= 0 && backMatter[strings.ToLower(t.Others[sentence.Heading].Text)]
		}
		hasPhrase := func(id int32) bool {
			if phrases[id] == nil {
				return false
			}
			lower := strings.ToLower(sentence.Text)
			return slices.ContainsFunc(phrases[id], func(phrase string) bool { return strings.Contains(lower, phrase) })
		}
		if afterword || slices.ContainsFunc(sentence.Tokens, hasPhrase) || s.isCaption(sentence, f) {
			s.Flaws[i] = junk
		}
	}
}

// isSubject reports whether a title or a good share of the sentences have a stem.
func (s *Sheet) isSubject(stem int32) bool {
	const fewest, ofSentences = 3, 10
	return s.stems[stem].titles > 0 || int(s.Text.Spread[stem]) >= max(fewest, len(s.rows)/ofSentences)
}

// isCaption reports whether a sentence has the style of a caption or a byline.
func (s *Sheet) isCaption(sentence *text.Sentence, f *surface) bool {
	const labelBytes = 16
	words, first := len(sentence.Tokens), s.form(sentence, 0)
	return labels[first] && strings.Contains(sentence.Text[:min(len(sentence.Text), labelBytes)], ":") ||
		first == "by" && words < shortLine && 2*f.capitals >= words ||
		f.numbers >= 2 && s.hasFullDate(sentence) || (f.commas >= 2 || f.brackets > 0) && placesSomeone(sentence.Text)
}

// hasFullDate finds a date such as "Saturday, June 17, 2017".
func (s *Sheet) hasFullDate(sentence *text.Sentence) bool {
	for k := range len(sentence.Tokens) - 3 {
		day, year := s.form(sentence, k+2), s.form(sentence, k+3)
		if len(year) == 4 && year[0] <= '9' && day[0] <= '9' && weekdays[s.form(sentence, k)] {
			return true
		}
	}
	return false
}

// placesSomeone finds a name and its place in a picture, as in "Ada Lind, left, speaks".
func placesSomeone(sentence string) bool {
	return slices.ContainsFunc([]string{", left,", ", right,", ", center,", ", centre,", " (left)", " (right)"}, func(place string) bool {
		before, _, found := strings.Cut(sentence, place)
		name := lastWord(before)
		return found && name != before && name != "" && name[0] >= 'A' && name[0] <= 'Z' && !text.IsStop(strings.ToLower(name))
	})
}

// judgeScraps marks the tiny documents that share next to nothing with the rest: in a pile of saved
// pages they are cookie notices and error messages.
func (s *Sheet) judgeScraps() {
	const longest, ofTheText, ofTypical = 120, 8, 0.4
	t := s.Text
	agreement := s.column(wordAgreement)
	var typical float32
	for _, a := range agreement {
		typical += a / float32(len(agreement))
	}
	for d := range t.Titles {
		from, to := t.Starts[d], t.Starts[d+1]
		words, sum := 0, float32(0)
		for i := from; i < to; i++ {
			words, sum = words+t.Sentences[i].Length, sum+agreement[i]
		}
		if words < min(longest, t.Length/ofTheText) && sum < ofTypical*typical*float32(to-from) {
			for i := from; i < to; i++ {
				s.Flaws[i] = max(s.Flaws[i], Poor)
			}
		}
	}
}
