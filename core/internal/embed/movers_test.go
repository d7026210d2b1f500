package embed

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/internal/modeltest"
)

// cheapestByTrial moves one unit at a time, in every possible way.
func cheapestByTrial(supply, demand []int, costs []float64) float64 {
	i := slices.IndexFunc(supply, func(mass int) bool { return mass > 0 })
	if i < 0 {
		return 0
	}
	least := math.Inf(1)
	for j := range demand {
		if demand[j] > 0 {
			supply[i], demand[j] = supply[i]-1, demand[j]-1
			least = min(least, costs[i*len(demand)+j]+cheapestByTrial(supply, demand, costs))
			supply[i], demand[j] = supply[i]+1, demand[j]+1
		}
	}
	return least
}

func TestTransportIsExact(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var problem transport
	for range 300 {
		problem.supply, problem.demand, problem.costs = make([]int, 1+r.IntN(5)), make([]int, 1+r.IntN(5)), nil
		for range 7 {
			problem.supply[r.IntN(len(problem.supply))]++
			problem.demand[r.IntN(len(problem.demand))]++
		}
		for range len(problem.supply) * len(problem.demand) {
			problem.costs = append(problem.costs, float64(r.IntN(20))/10)
		}
		want := cheapestByTrial(problem.supply, problem.demand, problem.costs)
		if got := problem.solve(want + 1e-9); math.Abs(got-want) > 1e-9 {
			t.Fatalf("costs %v: got %v, want %v", problem.costs, got, want)
		}
	}
}

func TestPruningKeepsTheNearest(t *testing.T) {
	const n = moversPrefetch
	model := modeltest.New(t, "hot 1 0 0\nwarm 6 8 1\nmild 0 1 2\ncold -1 0 1\nwet 3 -1 1\ndry 1 1 -2")
	r, source, among := rand.New(rand.NewPCG(1, 1)), strings.Builder{}, make([]int, n)
	for k := range among {
		among[k] = k
		source.WriteString("It is")
		for range 1 + r.IntN(6) {
			source.WriteString(" " + model.Word(r.IntN(model.Len())))
		}
		source.WriteString(". ")
	}
	split, err := text.New(t.Context(), []text.Document{{Text: source.String()}}, model)
	if err != nil {
		t.Fatal(err)
	}
	space := New(split, model)
	got, err := space.MoversDistances(t.Context(), among)
	if err != nil || !slices.Contains(got.Data, Unrelated) {
		t.Fatalf("nothing was pruned: %v", err)
	}
	for k := range n {
		exact := make([]float32, n)
		for l := range n {
			from, to := space.pile(k, map[int32][]float32{}), space.pile(l, map[int32][]float32{})
			exact[l] = new(transport).move(&from, &to, Unrelated)
		}
		slices.Sort(exact)
		for rank, d := range slices.Sorted(slices.Values(got.Row(k)))[:1+moversNeighbours] {
			if math.Abs(float64(d-exact[rank])) > 1e-6 {
				t.Fatalf("neighbour %d of sentence %d is at %v, want %v", rank, k, d, exact[rank])
			}
		}
	}
}
