package topics

import (
	"context"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

const (
	ldaAlpha  = 0.1  // prior on a text's topics: small, as a sentence has one or two
	ldaBeta   = 0.05 // prior on a topic's words
	ldaSweeps = 60
	// ldaDraws caps the sampling on very long input, down to ldaMinSweeps.
	ldaDraws     = 3_000_000
	ldaMinSweeps = 10
	inferRounds  = 10
)

// LDA is a fitted latent Dirichlet allocation (Blei et al. 2003).
type LDA struct {
	// Assigned holds the topic last drawn for each word of each text.
	Assigned [][]int32

	counts [][]float32 // for each word, how often each topic holds it
	totals []float32   // the words that each topic holds
	shares []float32   // 1/(total + Vβ) for each topic
}

// FitLDA fits k topics to texts of word numbers below vocabulary, by collapsed Gibbs sampling
// (Griffiths and Steyvers 2004). It gives the same result on every platform.
func FitLDA(ctx context.Context, texts [][]int32, vocabulary, k int, seed uint64) (*LDA, error) {
	k = max(k, 1)
	m := &LDA{
		Assigned: make([][]int32, len(texts)),
		counts:   table(max(vocabulary, 1), k),
		totals:   make([]float32, k),
		shares:   make([]float32, k),
	}
	for z := range int32(k) {
		m.move(0, z, 0) // sets the share of a topic that stays empty
	}
	r, words := sgd.Rand(seed), 1
	for t, text := range texts {
		m.Assigned[t] = make([]int32, len(text))
		for i, w := range text {
			m.Assigned[t][i] = int32(r.IntN(k))
			m.move(w, m.Assigned[t][i], 1)
		}
		words += len(text)
	}
	inText, running := make([]float32, k), make([]float32, k)
	for range min(max(ldaDraws/words, ldaMinSweeps), ldaSweeps) {
		for t, text := range texts {
			if t%256 == 0 {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
			}
			m.resample(text, m.Assigned[t], inText, running, &r)
		}
	}
	return m, nil
}

func (m *LDA) move(word, topic int32, by float32) {
	m.counts[word][topic] += by
	m.totals[topic] += by
	m.shares[topic] = 1 / (m.totals[topic] + float32(float32(len(m.counts))*ldaBeta))
}

// resample draws a new topic for each word, in proportion to (in text + α) × P(word | topic).
func (m *LDA) resample(text, assigned []int32, inText, running []float32, r *sgd.Rand) {
	clear(inText)
	for _, z := range assigned {
		inText[z]++
	}
	for i, w := range text {
		m.move(w, assigned[i], -1)
		inText[assigned[i]]--
		counts, shares, running := m.counts[w][:len(inText)], m.shares[:len(inText)], running[:len(inText)]
		var sum float32
		for z, n := range inText {
			sum += float32((n + ldaAlpha) * (counts[z] + ldaBeta) * shares[z])
			running[z] = sum
		}
		z, at := 0, sum*r.Float32()
		for z < len(running)-1 && running[z] <= at {
			z++
		}
		assigned[i] = int32(z)
		inText[z]++
		m.move(w, assigned[i], 1)
	}
}

// Probability returns P(word | topic).
func (m *LDA) Probability(word int32, topic int) float32 {
	return (m.counts[word][topic] + ldaBeta) * m.shares[topic]
}

// Infer returns the topic proportions of any text, fitted or new: all positive, and summing to 1.
// It averages over the words' topics where the sampler draws one, so it is the smoother estimate.
func (m *LDA) Infer(text []int32) []float32 {
	k := len(m.totals)
	theta, next, posterior := make([]float32, k), make([]float32, k), make([]float32, k)
	for z := range theta {
		theta[z] = ldaAlpha
	}
	for range inferRounds {
		for z := range next {
			next[z] = ldaAlpha
		}
		for _, w := range text {
			var sum float32
			for z := range posterior {
				posterior[z] = float32(theta[z] * m.Probability(w, z))
				sum += posterior[z]
			}
			kernel.Axpy(1/sum, posterior, next)
		}
		copy(theta, next)
	}
	kernel.Scale(1/(float32(len(text))+float32(float32(k)*ldaAlpha)), theta)
	return theta
}
