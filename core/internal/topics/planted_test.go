package topics

import (
	"math/rand/v2"
	"testing"
)

// plantedClouds returns 3 Gaussian clouds: point i is in cloud i%3, which has mean gap on axis i%3
// and deviation 0.5, 1 or 1.5 on every axis.
func plantedClouds(n int, gap float32, seed uint64) Dense {
	r, points := rand.New(rand.NewPCG(seed, 1)), table(n, 8)
	for i, x := range points {
		for d := range x {
			x[d] = float32(r.NormFloat64()) * float32(i%3+1) / 2
		}
		x[i%3] += gap
	}
	return points
}

// plantedTexts returns texts on 3 topics: text i draws nine words in ten from the 20 of topic i%3.
func plantedTexts(n int) [][]int32 {
	r, texts := rand.New(rand.NewPCG(2, 2)), make([][]int32, n)
	for i := range texts {
		for range 12 {
			word := i%3*20 + r.IntN(20)
			if r.IntN(10) == 0 {
				word = r.IntN(60)
			}
			texts[i] = append(texts[i], int32(word))
		}
	}
	return texts
}

// checkRecovered wants 98% of the items i in one group for each value of i%3.
func checkRecovered(t *testing.T, n int, group func(i int) int) {
	t.Helper()
	votes, right, used := table(3, 3), float32(0), map[int]bool{}
	for i := range n {
		votes[i%3][group(i)]++
	}
	for _, row := range votes {
		right += row[Largest(row)]
		used[Largest(row)] = true
	}
	if len(used) != 3 || right < 0.98*float32(n) {
		t.Errorf("planted groups by found groups: %v", votes)
	}
}
