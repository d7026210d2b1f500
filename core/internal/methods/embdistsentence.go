package methods

import (
	"context"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
)

// embDistSentence is EmbDist (Kobayashi, Noguchi and Yatsuka 2015, thesis eq. 6.4): a greedy search that
// brings every sentence near to one in the summary.
func embDistSentence(ctx context.Context, job *Job) error {
	key, err := job.comparison(ctx)
	if err != nil {
		return err
	}
	among, distances, err := onShortlist(ctx, job, "distances", key, func(among []int) (embed.Matrix, error) {
		return job.distances(ctx, among)
	})
	if err != nil {
		return err
	}
	return job.Greedy(ctx, among, newNearness(distances, slices.Repeat([]float32{1}, len(among))), pick.Rules{Submodular: true})
}

// farthest is the distance to an empty summary: the most that two unit vectors can be apart.
const farthest = 2

// A nearness is the objective
//
//	f(S) = - sum over targets t of count(t) * (least distance from t to a sentence of S)
type nearness struct {
	distances embed.Matrix // a row a sentence, and a column a target
	counts    []float32
	least     []float32
}

func newNearness(distances embed.Matrix, counts []float32) *nearness {
	return &nearness{distances, counts, slices.Repeat([]float32{farthest}, len(counts))}
}

func (n *nearness) Gain(k int) (gain float64) {
	for t, d := range n.distances.Row(k) {
		if d < n.least[t] {
			gain += float64(float32(n.counts[t] * (n.least[t] - d)))
		}
	}
	return gain
}

func (n *nearness) Add(k int) {
	for t, d := range n.distances.Row(k) {
		n.least[t] = min(n.least[t], d)
	}
}
