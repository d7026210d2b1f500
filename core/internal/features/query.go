package features

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
)

// A View is a sheet seen in the light of a query, which may be empty.
type View struct {
	*Sheet
	// Relevance says how well each sentence matches the query, and Coverage what share of the query's
	// subject it has. Both run from 0 to 1, and are nil without a subject.
	Relevance, Coverage []float32

	queryRows [][sentenceFeatures - asked]float32
	wanted    map[int32]bool // stems of the query
	phrases   map[int32]bool // pairs of the query
	nearness  []float32      // by stem: the highest cosine with a word of the subject
}

// mostSubjects bounds the passes over the dictionary that a long query costs.
const mostSubjects = 24

// NewView adds the features of a query to a sheet.
func NewView(ctx context.Context, sheet *Sheet, query []text.Word) (*View, error) {
	v := &View{Sheet: sheet, wanted: map[int32]bool{}, phrases: map[int32]bool{}}
	var subject []text.Word
	for k, w := range query {
		if embed.Subject(w) && len(subject) < mostSubjects && (w.Stem < 0 || !v.wanted[w.Stem]) {
			subject = append(subject, w)
			v.wanted[w.Stem] = true
		}
		if k > 0 && w.Stem >= 0 && query[k-1].Stem >= 0 && (embed.Subject(w) || embed.Subject(query[k-1])) {
			v.phrases[v.Pair(query[k-1].Stem, w.Stem)] = true
		}
	}
	if len(subject) == 0 { // "Summarize the meeting" asks for what no query does
		return v, nil
	}
	v.queryRows = make([][sentenceFeatures - asked]float32, len(v.rows))
	if err := v.matchWords(ctx, subject); err != nil {
		return nil, err
	}
	v.matchPassages(subject)
	return v, ctx.Err()
}

// Asked reports whether a stem is part of the query's subject.
func (v *View) Asked(stem int32) bool { return v.wanted[stem] }

// Row writes the features of sentence i to row, in the order of SentenceNames.
func (v *View) Row(i int, row []float32) {
	copy(row, v.rows[i][:])
	if v.queryRows == nil {
		clear(row[asked:])
		return
	}
	copy(row[asked:], v.queryRows[i][:])
}

func (v *View) setQueryColumn(feature int, values []float32) {
	for i, value := range values {
		v.queryRows[i][feature-asked] = value
	}
}

// matchWords finds the subject's words in each sentence, as they are and by their nearest in meaning.
func (v *View) matchWords(ctx context.Context, subject []text.Word) error {
	n, dims := len(subject), v.vectors.Dims
	targets, weights := embed.NewMatrix(n, dims), make([]float32, n)
	var total float32
	for q, w := range subject {
		v.Space.Unpack(w, targets.Row(q))
		kernel.Normalize(targets.Row(q))
		weights[q] = float32(v.Space.Weight(embed.SIF, w) * sqrt(v.Space.IDF(w.Stem)))
		total += weights[q]
	}
	cosines, scratch := embed.NewMatrix(len(v.stems), n), make([]float32, dims)
	v.nearness = make([]float32, len(v.stems))
	for id := range v.stems {
		if id%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if v.stems[id].weight == 0 {
			continue
		}
		vector := v.Space.Word(v.stems[id].word, scratch)
		size := sqrt(kernel.Dot(vector, vector))
		for q, w := range subject {
			const almost = 0.99 // only the word itself matches in full
			cosine := min(share(kernel.Dot(vector, targets.Row(q)), size), almost)
			if w.Stem == int32(id) {
				cosine = 1
			}
			cosines.Row(id)[q], v.nearness[id] = cosine, max(v.nearness[id], cosine)
		}
	}
	v.Coverage = make([]float32, len(v.rows))
	best := make([]float32, n)
	for i := range v.rows {
		clear(best)
		var soft, pairs float32
		stems := v.Stems(i)
		for k, id := range stems {
			for q, cosine := range cosines.Row(int(id)) {
				if cosine > best[q] {
					best[q] = cosine
				}
			}
			if k > 0 && (v.nearness[id] == 1 || v.nearness[stems[k-1]] == 1) && v.phrases[v.Pairs(i)[k-1]] {
				pairs++
			}
		}
		for q, cosine := range best {
			soft += float32(weights[q]*cosine*cosine) / total
			v.Coverage[i] += float32(weights[q]*flag(cosine == 1)) / total
		}
		row := &v.queryRows[i]
		row[0], row[queryCovered-asked], row[querySoftMatch-asked] = 1, v.Coverage[i], soft
		row[queryPairs-asked], row[queryBreadth-asked] = min(pairs, 3), logCount(n)
	}
	return nil
}

// matchPassages spreads each sentence's match over its surroundings: an answer seldom repeats the question.
func (v *View) matchPassages(subject []text.Word) {
	match := overPeak(v.Space.BM25(subject))
	v.setQueryColumn(queryMatch, match)
	target := v.Space.Phrase(embed.SIF, subject)
	cosines := make([]float32, len(match))
	v.Relevance = make([]float32, len(match))
	for i := range cosines {
		cosines[i] = kernel.Dot(target, v.vectors.Row(i))
		v.Relevance[i] = match[i] + v.queryRows[i][querySoftMatch-asked]
	}
	overPeak(v.Relevance)
	v.setQueryColumn(queryMeaning, cosines)
	v.setQueryColumn(queryMeaningRank, standardScores(cosines))

	strong := make([]float32, len(match))
	for i, r := range v.Relevance {
		strong[i] = r * r
	}
	before, after := v.sweep(strong, 0.5)
	v.setQueryColumn(queryJustBefore, before)
	v.setQueryColumn(queryJustAfter, after)
	nearby := overPeak(v.smooth(strong, 0.85))
	v.setQueryColumn(queryNearby, nearby)
	v.setQueryColumn(queryRegion, overPeak(v.smooth(strong, 0.97)))
	v.setQueryColumn(queryDocument, overPeak(v.documentMeans(strong)))
	for i := range strong {
		strong[i] *= nearby[i]
	}
	v.setQueryColumn(queryFeedback, overPeak(v.feedback(strong)))
}

func (v *View) documentMeans(values []float32) []float32 {
	const ballast = 3
	means := make([]float32, len(values))
	for d := range len(v.Text.Starts) - 1 {
		from, to := v.Text.Starts[d], v.Text.Starts[d+1]
		var sum float32
		for _, value := range values[from:to] {
			sum += value
		}
		for i := from; i < to; i++ {
			means[i] = sum / float32(to-from+ballast)
		}
	}
	return means
}

// feedback scores sentences by the words that gather in the other sentences that match.
func (v *View) feedback(match []float32) []float32 {
	mass := make([]float32, len(v.stems))
	for i, m := range match {
		for _, id := range v.Stems(i) {
			mass[id] += m
		}
	}
	scores := make([]float32, len(match))
	for i := range scores {
		for _, id := range v.Stems(i) {
			if st := &v.stems[id]; st.weight > 0 {
				scores[i] += float32(st.weight*max(0, mass[id]-match[i])) / sqrt(float32(st.count))
			}
		}
		scores[i] /= float32(len(v.Stems(i)) + 5)
	}
	return scores
}
