package train

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	maxPairs   = 16 << 20
	shardCount = 64
	shardBatch = 256 // pairs that a thread gathers before it takes a shard's lock
)

// A pair is two words, with a <= b, and how much they occur together.
type pair struct {
	a, b  int32
	count float32
}

// A shard counts a part of the pairs.
type shard struct {
	sync.Mutex
	counts map[[2]int32]float32
}

// add counts pairs. Once it holds more than limit, it forgets the rarest,
// which GloVe's weighting would all but ignore.
func (s *shard) add(pairs []pair, limit int) {
	s.Lock()
	defer s.Unlock()
	for _, p := range pairs {
		s.counts[[2]int32{p.a, p.b}] += p.count
	}
	if len(s.counts) > limit {
		for floor := float32(0.125); len(s.counts) > limit*3/4; floor *= 1.5 {
			maps.DeleteFunc(s.counts, func(_ [2]int32, count float32) bool { return count <= floor })
		}
	}
}

// countPairs returns at most limit pairs, in a fixed order. Words d apart count 1/d.
func countPairs(ctx context.Context, corpus Corpus, v *vocabulary, o WordOptions, limit int, report progress) ([]pair, error) {
	var shards [shardCount]shard
	for i := range shards {
		shards[i].counts = map[[2]int32]float32{}
	}
	var done atomic.Int64
	waiting, workers := make([][shardCount][]pair, o.Threads), make([]func(context.Context, string) error, o.Threads)
	for t := range workers {
		workers[t] = func(ctx context.Context, line string) error {
			ids, length := v.appendIDs(nil, line)
			for at, id := range ids {
				for d := 1; d <= min(at, o.Window); d++ {
					p := pair{min(id, ids[at-d]), max(id, ids[at-d]), 1 / float32(d)}
					s := uint32(p.a+p.b) % shardCount
					if waiting[t][s] = append(waiting[t][s], p); len(waiting[t][s]) == shardBatch {
						shards[s].add(waiting[t][s], limit/shardCount)
						waiting[t][s] = waiting[t][s][:0]
					}
				}
			}
			report(float64(done.Add(int64(length))) / float64(v.length))
			return ctx.Err()
		}
	}
	if err := corpus.share(ctx, workers); err != nil {
		return nil, err
	}
	total := 0
	for s := range shards {
		for t := range waiting {
			shards[s].add(waiting[t][s], limit/shardCount)
		}
		total += len(shards[s].counts)
	}
	pairs := make([]pair, 0, total)
	for s := range shards {
		pairs = shards[s].drain(pairs)
	}
	return pairs, ctx.Err()
}

func (s *shard) drain(pairs []pair) []pair {
	start := len(pairs)
	for key, count := range s.counts {
		pairs = append(pairs, pair{key[0], key[1], count})
	}
	s.counts = nil
	slices.SortFunc(pairs[start:], func(p, q pair) int { return cmp.Or(int(p.a-q.a), int(p.b-q.b)) })
	return pairs
}
