// Package methods holds the summarizers: one file a method, and one table of names.
package methods

import (
	"context"
	"slices"
)

// A Method is a way to pick sentences.
type Method struct {
	Name  string
	About string   // when to use it, in a plain sentence
	Takes []string // the options that it takes, beyond those that every method does
	// Embedding and Similarity stand where the caller names none.
	Embedding, Similarity string
	// Ranker is the kind of fitted weights that it needs, if any.
	Ranker string
	// Run fills job.Pick.
	Run func(ctx context.Context, job *Job) error
}

// onVectors is what a method takes that works on any sentence vectors.
var onVectors = []string{"embedding", "similarity"}

// Table lists every method, the default first.
var Table = []Method{
	{Name: "textrank-sif", Run: textRank, Embedding: "sif", Similarity: "cosine",
		About: "Finds the sentences closest in meaning to the rest, giving little weight to common words."},
	{Name: "lead", Run: lead,
		About: "Takes the opening sentences, which suits news."},
	{Name: "textrank-w2v", Run: textRank, Embedding: "mean", Similarity: "cosine",
		About: "Finds the sentences closest in meaning to the rest, weighing all words alike."},
	{Name: "textrank-tfidf", Run: textRank, Embedding: "tfidf", Similarity: "cosine",
		About: "Finds the sentences closest in meaning to the rest, stressing words that are rare in the text."},
	{Name: "mmr", Run: mmr, Takes: onVectors, Embedding: "tfidf", Similarity: "cosine",
		About: "Picks sentences that stand for the text and differ from each other, which suits repetitive text."},
}

// Find returns the method of that name, or the default for none.
func Find(name string) (*Method, bool) {
	i := slices.IndexFunc(Table, func(m Method) bool { return m.Name == name || name == "" })
	if i < 0 {
		return nil, false
	}
	return &Table[i], true
}
