package pick

import (
	"container/heap"
	"context"
	"math"
	"slices"
)

// An Objective scores a growing summary. It numbers sentences as the list given to Greedy does.
type Objective interface {
	// Gain returns how much the score would rise if k were added.
	Gain(k int) float64
	Add(k int)
}

// Rules say how Greedy may search.
type Rules struct {
	// Submodular promises that gains never rise, so that stale ones are bounds and few need computing again.
	Submodular bool
	// ThroughLosses goes on to the budget when only negative gains are left.
	ThroughLosses bool
	// Unscaled takes the best gain whatever the sentence's length.
	Unscaled bool
}

// lengthScaling is r in gain/length^r.
const lengthScaling = 0.3

// Greedy is the budgeted greedy search of Lin and Bilmes (2010), Algorithm 2 of the thesis: take the
// best gain over length^0.3 until nothing fits or gains, and keep the best single sentence instead if
// that scores higher. A budget in sentences is always filled. among is in rising order.
func (s *Selection) Greedy(ctx context.Context, among []int, objective Objective, rules Rules) error {
	for _, c := range s.Chosen {
		if k, found := slices.BinarySearch(among, c.Sentence); found {
			objective.Add(k)
		}
	}
	search := greedy{Selection: s, among: among, objective: objective}
	scaling := lengthScaling
	if rules.Unscaled {
		scaling = 0
	}
	for k, i := range among {
		if s.Open(i) {
			search.queue = append(search.queue, candidate{k: k, cost: math.Pow(float64(s.sentences[i].Length), scaling)})
		}
	}
	if err := search.refresh(ctx); err != nil {
		return err
	}
	if !slices.ContainsFunc(search.queue, func(c candidate) bool { return c.gain != search.queue[0].gain }) {
		// Nothing tells the sentences apart, which is a tie and no reason to prefer the shortest.
		for i := range search.queue {
			search.queue[i].cost, search.queue[i].priority = 1, search.queue[i].gain
		}
		heap.Init(&search.queue)
	}
	single, alone := search.bestSingle(), len(s.Chosen) == 0
	fill := rules.ThroughLosses || s.Budget.Sentences > 0
	total := 0.0
	for len(search.queue) > 0 && !s.Full() {
		top := &search.queue[0]
		if s.Fits(among[top.k]) && top.round < search.round {
			if err := search.evaluate(ctx, top); err != nil {
				return err
			}
			heap.Fix(&search.queue, 0)
			continue
		}
		best := heap.Pop(&search.queue).(candidate)
		if best.gain < 0 && !fill && len(s.Chosen) > 0 || !s.Offer(among[best.k], best.gain) {
			continue
		}
		total += best.gain
		objective.Add(best.k)
		search.round++
		if !rules.Submodular && !s.Full() {
			search.queue = slices.DeleteFunc(search.queue, func(c candidate) bool { return !s.Fits(among[c.k]) })
			if err := search.refresh(ctx); err != nil {
				return err
			}
		}
	}
	if alone && !fill && single.k >= 0 && Round(single.gain) > Round(total) {
		for len(s.Chosen) > 0 {
			s.Remove(s.Chosen[0].Sentence)
		}
		s.Add(among[single.k], single.gain)
	}
	return nil
}

type greedy struct {
	*Selection
	among       []int
	objective   Objective
	queue       queue
	round       int // sentences added
	evaluations int
}

func (g *greedy) evaluate(ctx context.Context, c *candidate) error {
	c.gain, c.round = Round(g.objective.Gain(c.k)), g.round
	c.priority = Round(c.gain / c.cost)
	if g.evaluations++; g.evaluations%64 == 1 {
		return ctx.Err()
	}
	return nil
}

func (g *greedy) refresh(ctx context.Context) error {
	for i := range g.queue {
		if err := g.evaluate(ctx, &g.queue[i]); err != nil {
			return err
		}
	}
	heap.Init(&g.queue)
	return nil
}

func (g *greedy) bestSingle() candidate {
	best := candidate{k: -1, gain: math.Inf(-1)}
	for _, c := range g.queue {
		if g.Fits(g.among[c.k]) && (c.gain > best.gain || c.gain == best.gain && c.k < best.k) {
			best = c
		}
	}
	return best
}

type candidate struct {
	k, round             int
	gain, cost, priority float64
}

// queue is a heap with the highest priority, and then the earliest sentence, on top.
type queue []candidate

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)   { *q = append(*q, x.(candidate)) }

func (q queue) Less(i, j int) bool {
	return q[i].priority > q[j].priority || q[i].priority == q[j].priority && q[i].k < q[j].k
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
