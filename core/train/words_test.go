package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core/vectors"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got the error %v, want one with %q", err, phrase)
	}
}

// topicText has lines that each draw on one of eight topics, whose words are a0 to a7, b0 to b7 and so on.
func topicText(lines int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range lines {
		topic := 'a' + rune(random.IntN(8))
		for at := range 10 {
			if at == 9 { // GloVe learns nothing from pairs that never occur
				topic = 'a' + rune(random.IntN(8))
			}
			fmt.Fprintf(&text, "%c%d ", topic, random.IntN(8))
		}
		text.WriteString("\n")
	}
	return text.String()
}

func modelOf(t *testing.T, table *vectors.Table, o CompressOptions) *vectors.Model {
	t.Helper()
	return must(vectors.Open(must(Compress(t.Context(), table, o)).File))
}

func nearest(m *vectors.Model, word string, n int) (words []string) {
	neighbours, _ := m.Similar(word, n)
	for _, neighbour := range neighbours {
		words = append(words, neighbour.Word)
	}
	return words
}

func wantTopic(t *testing.T, m *vectors.Model, word string, topic byte) {
	t.Helper()
	if got := nearest(m, word, 5); len(got) < 5 || slices.ContainsFunc(got, func(w string) bool { return w[0] != topic }) {
		t.Errorf("%s is near %v, not topic %c", word, got, topic)
	}
}

func TestEveryMethodFindsTheTopicsAndRepeats(t *testing.T) {
	text := topicText(800)
	for _, o := range []WordOptions{{Method: SkipGram}, {Method: CBOW}, {Method: GloVe, Epochs: 50}, {Method: SkipGram, Subwords: true}, {Method: CBOW, Subwords: true}} {
		t.Run(fmt.Sprint(o.Method, o.Subwords), func(t *testing.T) {
			var done []float64
			o.Dims, o.Threads, o.Progress = 16, 1, func(x float64) { done = append(done, x) }
			table := must(Words(t.Context(), Texts(text), o))
			if !slices.IsSorted(done) || len(done) < 10 || done[len(done)-1] != 1 {
				t.Errorf("progress does not rise to 1 in steps")
			}
			m := modelOf(t, table, CompressOptions{Bits: 8})
			for _, word := range table.Words {
				wantTopic(t, m, word, word[0])
			}
			saved := "\ufeff" + strings.ToUpper(strings.ReplaceAll(text, "\n", "\r\n\r\n"))
			if !reflect.DeepEqual(table, must(Words(t.Context(), Texts(saved), o))) {
				t.Error("the same text, saved another way, gave other vectors")
			}
		})
	}
}

func TestSharedLinesAllArrive(t *testing.T) {
	text := topicText(3000) + strings.Repeat("é", maxLineBytes) + strings.Repeat(" word", maxLineBytes)
	var sizes [3]int
	var workers []func(context.Context, string) error
	for i := range sizes {
		workers = append(workers, func(_ context.Context, line string) error {
			sizes[i] += len(strings.ToValidUTF8(line, ""))
			return nil
		})
	}
	if err := Texts(text).share(t.Context(), workers); err != nil || sizes[0]+sizes[1]+sizes[2] != len(text)-3000 {
		t.Errorf("got %v of %d bytes, %v", sizes, len(text)-3000, err)
	}
}

func TestPairsAreCappedAndKeepTheCommonOnes(t *testing.T) {
	var text strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&text, "x%d y%d\nhigh tide\n", i, i)
	}
	corpus := Texts(text.String())
	v := must(countWords(t.Context(), corpus, 1, nil))
	pairs := must(countPairs(t.Context(), corpus, v, WordOptions{Window: 2, Threads: 2}, 640, newProgress(nil)))
	if len(pairs) > 640 || !slices.Contains(pairs, pair{0, 1, 3000}) {
		t.Errorf("got %d pairs", len(pairs))
	}
}

func TestSubwordsAreShared(t *testing.T) {
	pieces, inputs := wordPieces([]string{"cat", "cats", "dog"}, true) // <ca, <cat and cat
	if want := [][]int32{{0, 3, 4, 5}, {1, 3, 4, 5}, {2}}; inputs != 6 || !reflect.DeepEqual(pieces, want) {
		t.Errorf("got %v of %d", pieces, inputs)
	}
}

func TestBadCorpora(t *testing.T) {
	for text, phrase := range map[string]string{" \n…": "empty", topicText(199): "1990 words", strings.Repeat("la ", 3000): "1 different"} {
		_, err := Words(t.Context(), Texts(text), WordOptions{})
		wantError(t, err, phrase)
	}
	must(Words(t.Context(), Texts(topicText(minCorpusWords/10)), WordOptions{Epochs: 1, Threads: 1}))
	wantError(t, WordOptions{Method: GloVe, Subwords: true}.Check(), "not glove")
	wantError(t, WordOptions{Dims: -1}.Check(), "dims")
}

func TestTrainingStopsWhenCancelled(t *testing.T) {
	for _, method := range []string{SkipGram, GloVe} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Words(ctx, Texts(topicText(300)), WordOptions{Method: method, Threads: 2, Progress: func(float64) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", method, err)
		}
	}
}
