package eval

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/internal/modeltest"
)

const royalVectors = "man 1 0 0\nwoman 1 1 0\nking 1 0 2\nqueen 1 1 2\nplum -1 -1 0\npear -1 -0.9 0\n"

// The expected scores were worked out from royalVectors' cosines.
func TestWordTests(t *testing.T) {
	m := modeltest.New(t, royalVectors)
	for _, c := range []struct {
		kind, file string
		coverage   float64
		scores     []float64
	}{
		{"analogies", ": royal\nMan King Woman Queen\nman king woman plum\nman oak woman ash\n", 2.0 / 3, []float64{0.5}},
		{"analogies", "man\u00a0king\u00a0woman\u00a0queen\nman king woman plum\n", 1, []float64{0.5}},
		{"similarity", "# rated\nplum\tpear\t9\nking\tqueen\t2\nman\tplum\t5\n", 1, []float64{0.5}},
		{"similarity", "\ufeffRatings\r\n,word1,word2,similarity\r\n0,plum-n,pear-n,9\r\n,,,\r\n1,king-n,queen-n,5\r\n2,man-n,plum-n,2", 1, []float64{1}},
		{"similarity", "word1;word2;POS;SimLex999\nplum;pear;N;9,5\nman;plum;N;2,5\n", 1, []float64{1}},
		{"clustering", ",category,word\n0,fruit,plum\n1,fruit,\n2,fruit,pear\n3,royal,king\n4,royal,queen\n", 1, []float64{1}},
		{"clustering", "word,category\nplum,fruit\nking,fruit\nqueen,royal\npear,royal\n", 1, []float64{0.5}},
		{"synonyms", "plum | pear | man | king\nking | plum | queen | man\n", 1, []float64{0.5}},
		{"sentences", "news\t2012\t0001\t5.0\tA plum fell.\tThe plum fell.\nnews\t2012\t0002\t0.5\tA king spoke.\tA plum fell.\n", 1, []float64{1}},
		{"sentences", "\"A plum, ripe.\",The plum fell.,5\nA king spoke.,A plum fell.,1\nNo such words.,A plum.,1", 2.0 / 3, []float64{1}},
		// King's neighbours are queen and then man, one of the definition's two content words.
		{"glossary", `{"term": "King", "definition": "A king is a man who rules."}`, 1, []float64{0.2, 0.1, 0.05, 0.5, 0.5, 0.5, 0.5}},
	} {
		test, err := ReadWordTest(strings.NewReader(c.file))
		if err != nil {
			t.Errorf("%q: %v", c.file, err)
			continue
		}
		got, err := test.Run(t.Context(), m)
		same := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		if err != nil || test.Kind() != c.kind || !same(got[0].Coverage, c.coverage) || !slices.EqualFunc(got[0].Scores, c.scores, same) {
			t.Errorf("%q: got %s, %+v, %v", c.file, test.Kind(), got, err)
		}
	}
}

func TestModelsAreScoredOnTheSameItems(t *testing.T) {
	test, _ := ReadWordTest(strings.NewReader("plum pear 9\nman plum 1\nking queen 0\n"))
	got, err := test.Run(t.Context(), modeltest.New(t, royalVectors), modeltest.New(t, "plum 1 0\npear 1 0.1\nman 0 1"))
	if err != nil || got[0].Scored != 2 || got[0].Scores[0] != 1 || got[0].Coverage != 1 || got[1].Coverage > 0.7 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSpearmanSharesTiedRanks(t *testing.T) {
	// The ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4 give 4.5 / sqrt(4.5 x 5).
	if got := spearman([]float64{1, 5, 5, 9}, []float64{1, 2, 3, 4}); math.Abs(got-math.Sqrt(0.9)) > 1e-12 {
		t.Errorf("got %v", got)
	}
}

func TestBadWordTests(t *testing.T) {
	for file, phrase := range map[string]string{
		"":                    "not a test",
		"a b 1\nc d 2\ne f\n": "line 3",
		"word1,word2,score\na,b,n/a\nc,d,1\ne,f,2":            "line 2",
		"# Word 1\tWord 2\tMean\na\tb\tn/a\nc\td\t1\ne\tf\t2": "line 2",
		"9.5,plum,pear,0\n2.5,man,plum,1":                     "not a test",
		"caf\xe9 tea 1":                                       "UTF-8",
	} {
		if _, err := ReadWordTest(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func FuzzWordTest(f *testing.F) {
	m := modeltest.New(f, royalVectors)
	for _, seed := range []string{"man king woman queen", "plum,pear,1\nman,king,2", "a,plum\nb,king", "plum|pear|man", `{"term":"king","definition":"man"}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if test, err := ReadWordTest(strings.NewReader(file)); err == nil {
			if got, err := test.Run(t.Context(), m); err != nil || slices.ContainsFunc(got[0].Scores, math.IsNaN) {
				t.Errorf("got %v, %v", got, err)
			}
		}
	})
}
