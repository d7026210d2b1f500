package text

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

type vocabulary Set

func (v vocabulary) Lookup(word string) (int, bool) { return 0, v[word] }

func build(t testing.TB, texts ...string) *Text {
	t.Helper()
	var documents []Document
	for _, s := range texts {
		documents = append(documents, Document{Text: s})
	}
	text, err := New(context.Background(), documents, vocabulary(NewSet("irrigation frost proof using uses others helped failed")))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func units(text *Text) []Unit {
	all := slices.Clone(text.Others)
	for _, s := range text.Sentences {
		all = append(all, s.Unit)
	}
	slices.SortFunc(all, func(a, b Unit) int { return a.Start - b.Start })
	return all
}

func unitCases(t testing.TB) map[string][]string {
	data, err := os.ReadFile("testdata/units.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := map[string][]string{}
	for _, c := range strings.Split(strings.TrimSpace(string(data)), "\n\n")[1:] {
		lines := strings.Split(c, "\n")
		input, err := strconv.Unquote(lines[0])
		if err != nil {
			t.Fatal(lines[0], err)
		}
		cases[input] = lines[1:]
	}
	return cases
}

func TestUnits(t *testing.T) {
	for input, want := range unitCases(t) {
		var got []string
		for _, u := range units(build(t, input)) {
			got = append(got, fmt.Sprintf("%c %s", "=#-~"[u.Kind], u.Text))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q\n got %q\nwant %q", input, got, want)
		}
	}
}

func TestSpeechWithoutPunctuationIsCutIntoPieces(t *testing.T) {
	var speech strings.Builder
	for i := range 60 {
		fmt.Fprintf(&speech, "so first we sand the door%d then we prime it and after that we wait ", i)
	}
	text := build(t, speech.String())
	if !text.Chopped || text.Length != 60*15 {
		t.Errorf("chopped %v, %d words", text.Chopped, text.Length)
	}
	for _, s := range text.Sentences {
		if s.Length < shortestPiece || s.Length > longestPiece+shortestPiece {
			t.Errorf("a piece has %d words", s.Length)
		}
	}
}

func TestALineOfDataIsCutIntoPieces(t *testing.T) {
	text := build(t, strings.Repeat("é7;", 3000))
	if len(text.Sentences) != 10 || !text.Chopped || len(text.Sentences[0].Text) != mostPieceBytes {
		t.Errorf("%d pieces, chopped %v", len(text.Sentences), text.Chopped)
	}
}

// A quadratic splitter would not finish these within the test's time limit.
func TestLongRunsAreCoveredToTheirEnd(t *testing.T) {
	for _, input := range []string{
		"Readings follow...[" + strings.Repeat("70 ", 50_000) + "]",
		"Go " + strings.Repeat(". ", 200_000) + "on",
		strings.Repeat("a.", 300_000) + "b",
		strings.Repeat("Mr. ", 100_000) + "Lind",
		strings.Repeat("ab-\n", 100_000) + "c",
	} {
		if s := build(t, input).Sentences; s[0].Start != 0 || s[len(s)-1].End != len(input) {
			t.Errorf("%.20q: the sentences run from %d to %d", input, s[0].Start, s[len(s)-1].End)
		}
	}
}

func TestRepeatsKeepTheirOwnOffsets(t *testing.T) {
	const sentence = "Café 🌧 shut early."
	s := build(t, sentence+"\r\n"+sentence).Sentences
	if len(s) != 2 || s[0].End != len(sentence) || s[1].Start != len(sentence)+2 || s[1].Text != sentence || s[1].Original != 0 {
		t.Errorf("%+v", s)
	}
}

func TestSignsTellSentencesApart(t *testing.T) {
	var got []int
	for _, s := range build(t, "We chose C++ then. We chose C# then. It was -5 then. It was 5 then. IT WAS 5, THEN!").Sentences {
		got = append(got, s.Original)
	}
	if !slices.Equal(got, []int{0, 1, 2, 3, 3}) {
		t.Error(got)
	}
}

func TestSentenceLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it splits two million sentences")
	}
	most := strings.Repeat("Go! ", maxSentences)
	build(t, most)
	if _, err := New(t.Context(), []Document{{Text: most + "Go!"}}, vocabulary{}); err == nil || !strings.Contains(err.Error(), "1,000,000") {
		t.Errorf("got %v", err)
	}
}

func TestWords(t *testing.T) {
	for input, want := range map[string]string{
		"The U.K. frost-proof PIPES cost $1,200.50.": "the u.k frost proof pipes cost 1,200.50",
		"Ada’s R&D team didn’t ﬁnish":                "ada r&d team didn't finish",
		"Cafe\u0301 CAFÉ co\u00adoperate":            "café café cooperate",
		"这台GPU热":                                     "这 台 gpu 热",
	} {
		var got []string
		Words(input, func(word string) { got = append(got, word) })
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestCountWords(t *testing.T) {
	for input, want := range map[string]int{"a  b\u00a0c - d": 5, "": 0, "风扇需要清理。": 6} {
		if got := CountWords(input); got != want {
			t.Errorf("%q: got %d, want %d", input, got, want)
		}
	}
}

func TestEachWordKeepsItsNumberAsTheTableGrows(t *testing.T) {
	words := newInterner(0)
	for range 2 {
		for i := range 5000 {
			if got := words.tokens(fmt.Sprint("w", i)); got[0] != int32(i) {
				t.Fatalf("word %d is numbered %d", i, got[0])
			}
		}
	}
}

func TestQueriesAndDocumentsShareStems(t *testing.T) {
	text := build(t, "Others were using it. USING it helped. The other uses failed.")
	query := text.Parse("USES")
	if len(query) != 1 || query[0].Stem < 0 || text.Spread[query[0].Stem] != 3 {
		t.Errorf("%+v", query)
	}
}

func TestForeignText(t *testing.T) {
	text := build(t, "Die Fähren fahren im Winter seltener. Eine Fähre bleibt im Hafen.")
	if words := text.Parse("die seltenere"); !text.Foreign || !words[0].Stop || words[1].Stem < 0 {
		t.Errorf("foreign %v, %+v", text.Foreign, words)
	}
}

func FuzzSplit(f *testing.F) {
	for input := range unitCases(f) {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if !utf8.ValidString(input) {
			t.Skip()
		}
		text, end := build(t, input), 0
		for _, u := range units(text) {
			if u.Start < end || u.End <= u.Start || !utf8.ValidString(input[u.Start:u.End]) || !utf8.ValidString(u.Text) {
				t.Fatalf("bad unit %+v", u)
			}
			end = u.End
		}
		for _, s := range text.Sentences {
			if s.Length == 0 || s.Length != countAnyWords(s.Text) || len(s.Tokens) == 0 {
				t.Fatalf("empty sentence %+v", s)
			}
		}
	})
}
