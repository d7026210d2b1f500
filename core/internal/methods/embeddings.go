package methods

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/embed"
)

// An Embedding is a way to turn sentences into vectors.
type Embedding struct {
	Name string
	// Ranker is the kind of fitted weights that it needs, if any.
	Ranker string
	// Vectors returns a row for every sentence, of unit length or zero. It keeps them for the next call.
	Vectors func(ctx context.Context, job *Job) (embed.Matrix, error)
}

// Embeddings lists the values of the embedding option.
func Embeddings() []Embedding {
	return []Embedding{
		{Name: "mean", Vectors: weighted(embed.Mean)},
		{Name: "tfidf", Vectors: weighted(embed.TFIDF)},
		{Name: "sif", Vectors: weighted(embed.SIF)},
		{Name: "rae", Vectors: raeVectors, Ranker: "rae"},
		{Name: "pv", Vectors: pvVectors},
		{Name: "twe", Vectors: tweVectors},
		{Name: "tse", Vectors: tseVectors},
	}
}

// FindEmbedding returns the embedding of that name.
func FindEmbedding(name string) (*Embedding, bool) {
	table := Embeddings()
	i := slices.IndexFunc(table, func(e Embedding) bool { return e.Name == name })
	if i < 0 {
		return nil, false
	}
	return &table[i], true
}

func weighted(weighting embed.Weighting) func(context.Context, *Job) (embed.Matrix, error) {
	return func(ctx context.Context, job *Job) (embed.Matrix, error) { return job.Space.Sentences(ctx, weighting) }
}

// Vectors returns the sentences' vectors under the job's embedding.
func (j *Job) Vectors(ctx context.Context) (embed.Matrix, error) {
	embedding, _ := FindEmbedding(j.Embedding)
	return embedding.Vectors(ctx, j)
}
