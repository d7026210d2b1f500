package methods

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/pick"
)

// mostTargets bounds the words that embDistWord measures from. The rarest add the least to its sum.
const mostTargets = 3000

// embDistWord is EmbDist over words (Kobayashi, Noguchi and Yatsuka 2015, thesis 6): a greedy search that
// brings every content word of the text, as often as it occurs, near to one in the summary. Distances are
// Euclidean, between unit vectors.
func embDistWord(ctx context.Context, job *Job) error {
	words := job.Text.Words
	var targets []int32
	for id, w := range words {
		if !w.Stop && w.Count > 0 {
			targets = append(targets, int32(id))
		}
	}
	if len(targets) > mostTargets {
		job.Notice(fmt.Sprintf("The text is long, so this method measured from the %d commonest of its %d different words.", mostTargets, len(targets)))
		slices.SortStableFunc(targets, func(a, b int32) int { return cmp.Compare(words[b].Count, words[a].Count) })
		targets = targets[:mostTargets]
	}
	counts := make([]float32, len(targets))
	for t, id := range targets {
		counts[t] = float32(words[id].Count)
	}
	among, distances, err := onShortlist(ctx, job, "distances", "words", func(among []int) (embed.Matrix, error) {
		return wordDistances(ctx, job.Space, among, targets)
	})
	if err != nil {
		return err
	}
	return job.Greedy(ctx, among, newNearness(distances, counts), pick.Rules{Submodular: true})
}

// wordDistances returns, for each sentence, the distance from each target to its nearest content word.
func wordDistances(ctx context.Context, space *embed.Space, among []int, targets []int32) (embed.Matrix, error) {
	holders := make([][]int32, len(space.Text.Words))
	for k, i := range among {
		for _, id := range space.Text.Sentences[i].Tokens {
			holders[id] = append(holders[id], int32(k))
		}
	}
	vectors := make([][]float32, len(targets))
	for t, id := range targets {
		vectors[t] = space.UnitWord(id)
	}
	least := embed.Matrix{Dims: len(targets), Data: slices.Repeat([]float32{farthest}, len(among)*len(targets))}
	distances := make([]float32, len(targets))
	for id, sentences := range holders {
		if len(sentences) == 0 || space.Text.Words[id].Stop {
			continue
		}
		if err := ctx.Err(); err != nil {
			return embed.Matrix{}, err
		}
		word := space.UnitWord(int32(id))
		for t, v := range vectors {
			distances[t] = embed.Distance(word, v)
		}
		for _, k := range sentences {
			for t, row := 0, least.Row(int(k)); t < len(row); t++ {
				row[t] = min(row[t], distances[t])
			}
		}
	}
	return least, nil
}
