package say

// About returns a plain sentence about a shipped model, an embedding or a similarity.
func About(kind, name string) string { return about[kind+" "+name] }

var about = map[string]string{
	"model general":  "Word vectors for everyday English.",
	"model news":     "The general model, adapted to news reports.",
	"model science":  "The general model, adapted to research papers.",
	"model medicine": "The general model, adapted to medical writing.",

	"embedding ":      "How a sentence becomes a vector. Each method has its usual way.",
	"embedding mean":  "A sentence is the average of its words.",
	"embedding tfidf": "Words that are rare in this text count for more.",
	"embedding sif":   "Words that are rare in English count for more, and what all sentences share is taken out.",
	"embedding rae":   "A small neural network folds the words together, pair by pair.",
	"embedding pv":    "Each sentence learns a vector that predicts its own words.",
	"embedding twe":   "Each word is paired with the topic that it has in this text.",
	"embedding tse":   "Each sentence learns a vector, with its topic, that predicts the next one.",

	"similarity ":          "How two sentences are compared. Each method has its usual way.",
	"similarity cosine":    "Sentences are alike if their vectors point the same way.",
	"similarity euclidean": "Sentences are alike if their vectors lie close together.",
	"similarity jaccard":   "Sentences are alike if they share many of their words.",
	"similarity wmd":       "Sentences are alike if the words of one are near those of the other. Slower.",
	"similarity lda":       "Sentences are alike if they mix the same topics.",
}
