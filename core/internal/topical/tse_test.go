package topical

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/internal/modeltest"
)

// madeUp returns a text of made-up words, whose vectors are random and so know nothing to start with.
// word names the next word of a sentence of a document.
func madeUp(t *testing.T, documents, sentences int, word func(document int, r *rand.Rand) string) *embed.Space {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 1))
	list := make([]text.Document, documents)
	for d := range list {
		for range sentences {
			words := []string{"The"}
			for range 8 {
				words = append(words, word(d, r))
			}
			list[d].Text += strings.Join(words, " ") + ". "
		}
	}
	model := modeltest.New(t, "the"+strings.Repeat(" 1", 128)+"\nof"+strings.Repeat(" 1 -1", 64))
	parsed, err := text.New(t.Context(), list, model)
	if err != nil || len(parsed.Sentences) != documents*sentences {
		t.Fatalf("the text did not split as made: %v", err)
	}
	return embed.New(parsed, model)
}

// unrelated has sentences that share words only by chance: their order is all there is to learn.
func unrelated(t *testing.T) *embed.Space {
	t.Helper()
	return madeUp(t, 10, 20, func(_ int, r *rand.Rand) string { return fmt.Sprint("word", r.IntN(1000)) })
}

func trainer(t *testing.T, space *embed.Space, epochs int) *tseTrainer {
	t.Helper()
	m, err := newTSETrainer(t.Context(), space, 4)
	if err == nil {
		err = m.train(t.Context(), Training{Epochs: epochs})
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTSEGradientsMatchNumericalOnes(t *testing.T) {
	m := trainer(t, unrelated(t), 2)
	const sentence = 5
	rows := []int32{sentence + 1, 40, sentence, 77} // a sentence can be drawn against itself
	// The objective is eq. 9, summed over the target and the negatives.
	objective := func() (sum float64) {
		for k, row := range rows {
			p := 1 / (1 + math.Exp(-float64(kernel.Dot(m.input(sentence), m.outputs.Row(row)))))
			if k > 0 {
				p = 1 - p
			}
			sum += math.Log(p)
		}
		return sum
	}
	var parameters []*float32
	add := func(v []float32) {
		for i := range v {
			parameters = append(parameters, &v[i])
		}
	}
	for _, row := range append(rows, 100) { // the last takes no part
		add(m.outputs.Row(row))
	}
	for _, term := range m.vocabulary.Texts[sentence] {
		add(m.moves.Row(term))
	}
	const h = 0.01
	before, want := make([]float32, len(parameters)), make([]float64, len(parameters))
	for k, p := range parameters {
		before[k] = *p
		*p = before[k] + h
		above := objective()
		*p = before[k] - h
		want[k] = (above - objective()) / (2 * h)
		*p = before[k]
	}
	if slices.Max(want) < 0.1 {
		t.Fatal("the gradient is too small to tell anything")
	}

	m.learn(sentence, m.worker.Contrast(m.input(sentence), rows, 1))
	for k, p := range parameters {
		if got := float64(*p - before[k]); math.Abs(got-want[k]) > 2e-4 {
			t.Errorf("parameter %d moved by %.5f, and its gradient is %.5f", k, got, want[k])
		}
	}
}

// nextWins returns how often a sentence's true successor scores above a sentence of another document.
func nextWins(m *tseTrainer, score func(i, u int) float32) float64 {
	sentences, wins, trials := m.space.Text.Sentences, 0.0, 0.0
	for i := range len(sentences) - 1 {
		for u := range sentences {
			if d := sentences[i].Document; sentences[i+1].Document == d && sentences[u].Document != d {
				if trials++; score(i, i+1) > score(i, u) {
					wins++
				}
			}
		}
	}
	return wins / trials
}

func TestTrainingRanksTheNextSentenceAboveRandomOnes(t *testing.T) {
	for epochs, want := range map[int][2]float64{0: {0.4, 0.6}, 30: {0.98, 1}} {
		m := trainer(t, unrelated(t), epochs)
		predicted := nextWins(m, func(i, u int) float32 { return kernel.Dot(m.input(i), m.outputs.Row(int32(u))) })
		nearer := nextWins(m, func(i, u int) float32 { return kernel.Dot(m.Sentences.Row(i), m.Sentences.Row(u)) })
		if min(predicted, nearer) < want[0] || max(predicted, nearer) > want[1] {
			t.Errorf("after %d epochs it wins %.3f by prediction and %.3f by cosine, want %v", epochs, predicted, nearer, want)
		}
	}
}

func TestNoSentencePredictsAcrossDocuments(t *testing.T) {
	m := trainer(t, madeUp(t, 30, 1, func(_ int, r *rand.Rand) string { return fmt.Sprint("word", r.IntN(50)) }), 5)
	if slices.ContainsFunc(m.moves.Data, func(v float32) bool { return v != 0 }) {
		t.Error("documents of one sentence taught it something")
	}
}

func TestAQueryGainsWhatItsWordsLearned(t *testing.T) {
	m := trainer(t, unrelated(t), 30)
	const sentence = 5
	query := m.space.Text.Parse(m.space.Text.Sentences[sentence].Text)
	next := m.start.Row(sentence + 1)
	if before, after := kernel.Dot(m.basis.phrase(m.space, query), next), kernel.Dot(m.Embed(query), next); after <= before {
		t.Errorf("its cosine with what follows its words went from %v to %v", before, after)
	}
}
