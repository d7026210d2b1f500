package features

import "github.com/pith/pith/core/internal/text"

// How badly a sentence reads out of its place. References do not teach this, so it is set by rule.
const (
	junk    = 1
	Poor    = 0.8
	awkward = 0.25
)

// judgeReading finds the sentences that would read badly in a summary.
func (s *Sheet) judgeReading(surfaces []surface) {
	t := s.Text
	// A lower-case start or a missing stop is a flaw only where most sentences do better.
	careless := 0
	for i := range surfaces {
		if surfaces[i].lowerStart || !surfaces[i].finished() {
			careless++
		}
	}
	tidy := 2*careless < len(surfaces)
	quoting := false // a quotation runs on from the sentence before
	for i := range t.Sentences {
		sentence, f := &t.Sentences[i], &surfaces[i]
		quoting = quoting && sentence.Paragraph == t.Sentences[i-1].Paragraph
		s.leaning[i] = quoting || f.closed > f.opened || !t.Foreign && s.leans(sentence, f)
		quoting = f.opened > f.closed || quoting && f.opened == f.closed
		s.rows[i][leaning] = flag(s.leaning[i] && sentence.Position > 0)
		s.Flaws[i] = s.flaw(sentence, f, tidy)
	}
	s.judgeFurniture(surfaces)
}

// form returns the k-th word of a sentence, or "".
func (s *Sheet) form(sentence *text.Sentence, k int) string {
	if k < 0 || k >= len(sentence.Tokens) {
		return ""
	}
	return s.Text.Words[sentence.Tokens[k]].Form
}
