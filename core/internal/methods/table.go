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

// Table lists every method, the default first. The tables of this package are functions because a variable's
// initializer would link all the methods into workers that use only core's types.
func Table() []Method {
	return []Method{
		{Name: "auto", Run: auto, Takes: []string{"ranker"}, Ranker: "auto",
			About: "Learned from summaries that people wrote, for any kind of text, with or without a question."},
		{Name: "textrank-sif", Run: textRank, Embedding: "sif", Similarity: "cosine",
			About: "Finds the sentences closest in meaning to the rest, giving little weight to common words."},
		{Name: "lead", Run: lead,
			About: "Takes the opening sentences, which suits news."},
		{Name: "textrank-w2v", Run: textRank, Embedding: "mean", Similarity: "cosine",
			About: "Finds the sentences closest in meaning to the rest, weighing all words alike."},
		{Name: "textrank-tfidf", Run: textRank, Embedding: "tfidf", Similarity: "cosine",
			About: "Finds the sentences closest in meaning to the rest, stressing rare words."},
		{Name: "mmr", Run: mmr, Takes: onVectors, Embedding: "tfidf", Similarity: "cosine",
			About: "Picks sentences that stand for the text and differ from each other."},
		{Name: "textrank", Run: textRank, Takes: onVectors,
			About: "Finds the sentences that share the most words with the rest, and favours long ones."},
		{Name: "lexrank", Run: lexRank,
			About: "Finds the sentences that share the most telling words with the rest, which suits many documents on one subject."},
		{Name: "centroid", Run: centroid,
			About: "Groups documents by subject and picks early, typical sentences from each group."},
		{Name: "itemsets", Run: itemsets,
			About: "Covers the sets of words that recur together with as few sentences as it can."},
		{Name: "lsa", Run: lsa,
			About: "Finds the sentences that carry the most of the text's main themes."},
		{Name: "msv", Run: msv,
			About: "Picks the sentences that differ most from each other, to show the range of a text."},
		{Name: "lin-bilmes-2010", Run: linBilmes2010,
			About: "Picks sentences that share words with the text but not with each other, which suits reviews and other repetitive text."},
		{Name: "lin-bilmes-2011", Run: linBilmes2011,
			About: "Picks sentences that cover all parts of the text by their words, which suits many documents."},
		{Name: "kageback", Run: kageback, Takes: onVectors, Embedding: "tfidf", Similarity: "cosine",
			About: "Picks sentences that cover all parts of the text by their meaning."},
		{Name: "docemb", Run: docEmb,
			About: "Picks sentences that together come closest in meaning to the whole text."},
		{Name: "embdist-sentence", Run: embDistSentence, Takes: onVectors, Embedding: "mean", Similarity: "euclidean",
			About: "Picks sentences so that every other one has a close neighbour in the summary."},
		{Name: "embdist-word", Run: embDistWord,
			About: "Picks sentences so that every word of the text has a close neighbour in the summary."},
		{Name: "rnn", Run: rnn, Takes: []string{"ranker"}, Ranker: "rnn",
			About: "Reads the sentences in order with a small neural network that learned from news and papers."},
		{Name: "tse", Run: TSE.Run, Takes: []string{"topics", "weights"},
			About: "Answers a question from many documents, after learning their topics and how their sentences follow each other."},
		{Name: "tfidf", Run: TFIDF.Run,
			About: "Answers a question with the sentences that have its rarest words."},
		{Name: "word2vec", Run: Word2Vec.Run,
			About: "Answers a question by its words and by the mean of their vectors."},
		{Name: "pv", Run: PV.Run,
			About: "Answers a question by its words and by paragraph vectors trained on the text."},
		{Name: "twe", Run: TWE.Run, Takes: []string{"topics"},
			About: "Answers a question by its words and by word vectors trained on the text with its topics."},
		{Name: "lda", Run: LDA.Run, Takes: []string{"topics"},
			About: "Answers a question by its words and by the topics that they belong to in the text."},
		{Name: "snmf", Run: SNMF.Run, Takes: []string{"topics"},
			About: "Groups the sentences and answers a question with the best of each group, for breadth."},
	}
}

// Find returns the method of that name, or the default for none.
func Find(name string) (*Method, bool) {
	table := Table()
	i := slices.IndexFunc(table, func(m Method) bool { return m.Name == name || name == "" })
	if i < 0 {
		return nil, false
	}
	return &table[i], true
}
