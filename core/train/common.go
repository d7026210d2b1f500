package train

import (
	"context"
	"errors"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/core/vectors"
)

// commonSentences is ample to find one direction.
const commonSentences = 50_000

var errEnough = errors.New("enough sentences")

// commonComponent returns the first singular vector of the SIF vectors of a
// corpus's first sentences (Arora, Liang and Ma 2017).
func commonComponent(ctx context.Context, file []byte, corpus Corpus) ([]float32, error) {
	m, err := vectors.Open(file)
	if err != nil {
		return nil, err
	}
	sentences, vector := newRows(0, m.Dims()), make([]float32, m.Dims())
	err = corpus(func(piece string) error {
		t, err := text.New(ctx, []text.Document{{Text: piece}}, m)
		if err != nil {
			return err
		}
		for _, s := range t.Sentences {
			sum := make([]float32, m.Dims())
			for _, token := range s.Tokens {
				if id := int(t.Words[token].Row); id >= 0 {
					m.Vector(id, vector)
					kernel.Axpy(embed.SIFWeight(m.Frequency(id))/float32(len(s.Tokens)), vector, sum)
				}
			}
			sentences.Data, sentences.Rows = append(sentences.Data, sum...), sentences.Rows+1
			if sentences.Rows == commonSentences {
				return errEnough
			}
		}
		return nil
	})
	if err != nil && !errors.Is(err, errEnough) {
		return nil, err
	}
	if length(sentences.Data) == 0 {
		return nil, errors.New("the corpus has none of the model's words")
	}
	axes, _, _, err := singular(cross(sentences, sentences))
	if err != nil {
		return nil, err
	}
	for k := range vector {
		vector[k] = float32(axes.At(k, 0))
	}
	return vector, nil
}
