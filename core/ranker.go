package core

import (
	"fmt"

	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/weights"
	"github.com/pith/pith/core/vectors"
)

// A Ranker holds the fitted weights of a learned method or embedding. It is safe for concurrent use.
type Ranker struct {
	kind, space string
	decoded     any
}

// OpenRanker reads a file that `pith fit` wrote.
func OpenRanker(data []byte) (*Ranker, error) {
	file, err := weights.Decode(data)
	if err != nil {
		return nil, err
	}
	decode, ok := methods.Rankers()[file.Kind]
	if !ok {
		return nil, fmt.Errorf("the weights are for %q, which this release does not have", file.Kind)
	}
	decoded, err := decode(file)
	if err != nil {
		return nil, err
	}
	return &Ranker{file.Kind, file.Space, decoded}, nil
}

// weightsFor returns the decoded weights, if they are of the kind needed and suit the model.
func (r *Ranker) weightsFor(kind string, model *vectors.Model) (any, error) {
	switch {
	case kind == "":
		return nil, nil
	case r == nil:
		return nil, badOption("ranker", "%s needs weights: models.Fill sets the shipped ones", kind)
	case r.kind != kind:
		return nil, badOption("ranker", "these weights are for %s, not %s", r.kind, kind)
	case r.space != "" && r.space != model.Space():
		return nil, fmt.Errorf("the weights of %s were fitted to other word vectors: fit new ones to this model with pith fit", kind)
	}
	return r.decoded, nil
}
