package train

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core/vectors"
)

// topicTable puts each of topicText's words near its topic's axis.
func topicTable() *vectors.Table {
	random := rand.New(rand.NewPCG(3, 4))
	table := &vectors.Table{Dims: 16}
	for i := range 64 {
		table.Words = append(table.Words, fmt.Sprintf("%c%d", 'a'+i%8, i/8))
		for range table.Dims {
			table.Vectors = append(table.Vectors, 0.1*float32(random.NormFloat64()))
		}
		table.Row(i)[i%8]++
	}
	return table
}

func TestAMadeUpWordTakesThePlaceOfARealOne(t *testing.T) {
	base := modelOf(t, topicTable(), CompressOptions{Bits: 8})
	corpus := Texts(strings.ReplaceAll(topicText(1000), "c3", "czorp"))
	for _, method := range []string{Continue, CCA} {
		o := AdaptOptions{Method: method, Threads: 1}
		pack, report, err := Adapt(t.Context(), base, corpus, o)
		if err != nil {
			t.Fatal(err)
		}
		m := must(base.Apply(pack))
		if !slices.Contains(nearest(m, "c3", 8), "czorp") || !slices.Contains(nearest(m, "czorp", 8), "c3") {
			t.Errorf("%s: c3 is near %v, and czorp near %v", method, nearest(m, "c3", 8), nearest(m, "czorp", 8))
		}
		wantTopic(t, m, "a1", 'a')
		if report.Words != 10000 || !slices.Equal(report.Added, []string{"czorp"}) || report.Changed != m.Info().Changed {
			t.Errorf("%s: got %+v", method, report)
		}
		total := 0.0
		for i := range m.Len() {
			total += m.Frequency(i)
		}
		if math.Abs(total-1) > 0.01 || m.Frequency(m.Len()-1) == 0 {
			t.Errorf("%s: frequencies sum to %v", method, total)
		}
		if again, _, _ := Adapt(t.Context(), base, corpus, o); !bytes.Equal(pack, again) {
			t.Errorf("%s does not repeat", method)
		}
	}
}

func TestAWordTurnsTowardsItsNewSense(t *testing.T) {
	base := modelOf(t, topicTable(), CompressOptions{Bits: 8})
	corpus := Texts(strings.NewReplacer("a7", "a6", "b7", "a7").Replace(topicText(1000)))
	pack, report, err := Adapt(t.Context(), base, corpus, AdaptOptions{Epochs: 200, Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	towardsB := func(m *vectors.Model) float64 {
		a7, _ := m.Lookup("a7")
		b0, _ := m.Lookup("b0")
		return cosine(m.Table().Row(a7), m.Table().Row(b0))
	}
	if before, after := towardsB(base), towardsB(must(base.Apply(pack))); after < before+0.05 || len(report.Shifts) == 0 {
		t.Errorf("the cosine went from %v to %v, with the report %+v", before, after, report)
	}
	if _, report, _ = Adapt(t.Context(), base, corpus, AdaptOptions{Epochs: 100, Threads: 1, MaxVectors: 1}); report.Changed != 1 {
		t.Errorf("%d vectors, with a limit of 1", report.Changed)
	}
}

func retrofitted(t *testing.T, base *vectors.Model, lexicon string) *vectors.Model {
	t.Helper()
	pack, _, err := Retrofit(t.Context(), base, must(ReadLexicon(strings.NewReader(lexicon))))
	if err != nil {
		t.Fatal(err)
	}
	return must(base.Apply(pack))
}

func TestRetrofitReachesTheMinimum(t *testing.T) {
	base := modelOf(t, &vectors.Table{Words: []string{"port", "haven", "fern"}, Dims: 3, Vectors: []float32{1, 0, 0, 0, 1, 0, 0, 0, 1}}, CompressOptions{Bits: 8})
	for _, lexicon := range []string{"port haven", "\ufeff# mine\r\n\"Port\",\"HAVEN\",sea wall\r\n", "port:\thaven"} {
		// The minimum is at (2, 1)/3 and (1, 2)/3, whose cosine is 0.8.
		if got, _ := retrofitted(t, base, lexicon).Similar("port", 1); math.Abs(got[0].Cosine-0.8) > 0.05 {
			t.Errorf("%q: got %v", lexicon, got)
		}
	}
	twice := retrofitted(t, retrofitted(t, base, "port haven"), "bracken fern")
	if info := twice.Info(); info.Added != 1 || info.Changed != 2 || nearest(twice, "bracken", 1)[0] != "fern" {
		t.Errorf("a pack over a pack lost words: %+v", info)
	}
	_, _, err := Retrofit(t.Context(), base, must(ReadLexicon(strings.NewReader("oak ash"))))
	wantError(t, err, "changes nothing")
}

func TestAPackOutlivesItsBase(t *testing.T) {
	first := modelOf(t, topicTable(), CompressOptions{Bits: 8})
	pack, _, err := Retrofit(t.Context(), first, must(ReadLexicon(strings.NewReader("dnew d1 d2"))))
	if err != nil {
		t.Fatal(err)
	}
	retrained := topicTable() // the same meanings on other axes, at another scale
	for i := range retrained.Words {
		slices.Reverse(retrained.Row(i))
		for k := range retrained.Dims {
			retrained.Row(i)[k] *= 7
		}
	}
	wantTopic(t, must(modelOf(t, retrained, CompressOptions{Succeeds: first}).Apply(pack)), "dnew", 'd')
	_, err = modelOf(t, retrained, CompressOptions{}).Apply(pack)
	wantError(t, err, "another base")
}

func TestOneHugeVectorRuinsNoOthers(t *testing.T) {
	table := topicTable()
	table.Words, table.Vectors = append(table.Words, "huge"), append(table.Vectors, make([]float32, table.Dims)...)
	table.Row(64)[15] = 1000
	for _, o := range []CompressOptions{{Bits: 2}, {Bits: 4}, {Bits: 8}, {Bits: 4, Dims: 8}} {
		c := must(Compress(t.Context(), table, o))
		if c.MeanError <= 0 || c.WorstError < c.MeanError || c.WorstError > 0.15 {
			t.Errorf("%+v: errors %v and %v", o, c.MeanError, c.WorstError)
		}
		m := must(vectors.Open(c.File))
		for _, word := range table.Words[:64] {
			if got := nearest(m, word, 1)[0]; got[0] != word[0] {
				t.Errorf("%+v: %s is nearest to %s", o, word, got)
			}
		}
	}
}

func TestCommonComponentComesFromTheCorpus(t *testing.T) {
	m := modelOf(t, topicTable(), CompressOptions{Bits: 8, Corpus: Texts("Both e1 and e2 are here.")})
	if got := must(m.Nearest(t.Context(), [][]float32{m.Common()}, 1))[0][0]; math.Abs(cosine(m.Common(), m.Table().Row(4))) < 0.8 {
		t.Errorf("it points to %v", got)
	}
}

func FuzzReadLexicon(f *testing.F) {
	f.Add("port haven\n# note\nfern\tbracken, sea wall\r\n")
	f.Fuzz(func(t *testing.T, file string) {
		if l, err := ReadLexicon(strings.NewReader(file)); err == nil {
			for i, links := range l.links {
				if len(links) == 0 || slices.Contains(links, int32(i)) {
					t.Errorf("%q is linked to %v", l.vocabulary.words[i], links)
				}
			}
		}
	})
}
