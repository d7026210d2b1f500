package methods

import (
	"context"
	"fmt"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/nn"
)

// rnn ranks sentences by the network of Cheng and Lapata (2016), which reads mean word vectors in place of
// their convolution (thesis 6). It reads each document on its own.
func rnn(ctx context.Context, job *Job) error {
	net := job.Ranker.(*nn.RNN)
	if err := job.checkDims(net.Dims()); err != nil {
		return err
	}
	scores, err := Keep(job.Input, "rnn", net, func() ([]float64, error) {
		vectors, err := job.Space.Sentences(ctx, embed.Mean)
		scores, starts := make([]float64, len(job.Text.Sentences)), job.Text.Starts
		for d := 0; d+1 < len(starts) && err == nil; d++ {
			err = net.Score(ctx, vectors.Data[starts[d]*vectors.Dims:], scores[starts[d]:starts[d+1]])
		}
		return scores, err
	})
	if err != nil {
		return err
	}
	return job.Rank(ctx, job.All(), scores)
}

// checkDims refuses weights that claim the model's space, but take vectors of another size.
func (j *Job) checkDims(dims int) error {
	if dims != j.Space.Model.Dims() {
		return fmt.Errorf("the weights take word vectors of %d dimensions, and the model's have %d", dims, j.Space.Model.Dims())
	}
	return nil
}
