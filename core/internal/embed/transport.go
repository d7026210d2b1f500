package embed

import (
	"math"
	"slices"
)

// A transport is the problem of moving supplies to demands of the same total at the least cost.
// It may be filled again after each use, and keeps its memory.
type transport struct {
	supply, demand []int
	costs          []float64 // of a unit: a row a supply, and none negative

	flows []int
	nodes []node // the supplies, then the demands
}

type node struct {
	potential, distance float64
	previous            int
	settled             bool
}

// relaxed returns a lower bound on the cost: all of each supply goes to its cheapest demand, or the reverse.
func (t *transport) relaxed() float64 {
	n := len(t.demand)
	var out, in float64
	for i, mass := range t.supply {
		out += float64(float64(mass) * slices.Min(t.costs[i*n:(i+1)*n]))
	}
	for j, mass := range t.demand {
		least := t.costs[j]
		for cell := j; cell < len(t.costs); cell += n {
			least = min(least, t.costs[cell])
		}
		in += float64(float64(mass) * least)
	}
	return max(out, in)
}

// solve returns the least cost, by successive shortest paths (Edmonds and Karp 1972). It uses up the masses.
func (t *transport) solve() float64 {
	m, n := len(t.supply), len(t.demand)
	t.flows = append(t.flows[:0], make([]int, m*n)...)
	t.nodes = append(t.nodes[:0], make([]node, m+n)...)
	for source := range m {
		for t.supply[source] > 0 {
			t.augment(source, t.shortestPath(source))
		}
	}
	cost := 0.0
	for cell, flow := range t.flows {
		cost += float64(float64(flow) * t.costs[cell])
	}
	return cost
}

// shortestPath is Dijkstra's search for the nearest demand that is not met, and returns its node. A path
// may go back along a flow. The potentials keep the costs that it sees from being negative.
func (t *transport) shortestPath(source int) int {
	m, n := len(t.supply), len(t.demand)
	for v := range t.nodes {
		t.nodes[v].distance, t.nodes[v].settled = math.Inf(1), false
	}
	t.nodes[source].distance = 0
	at := source
	for at < m || t.demand[at-m] == 0 {
		t.nodes[at].settled = true
		base, next := t.nodes[at].distance+t.nodes[at].potential, -1
		for v := range t.nodes {
			to := &t.nodes[v]
			if to.settled {
				continue
			}
			distance := to.distance
			if at < m && v >= m {
				distance = base + t.costs[at*n+v-m] - to.potential
			} else if at >= m && v < m && t.flows[v*n+at-m] > 0 {
				distance = base - t.costs[v*n+at-m] - to.potential
			}
			if distance < to.distance {
				to.distance, to.previous = distance, at
			}
			if next < 0 || to.distance < t.nodes[next].distance {
				next = v
			}
		}
		at = next
	}
	for v := range t.nodes {
		t.nodes[v].potential += min(t.nodes[v].distance, t.nodes[at].distance)
	}
	return at
}

// augment moves as much as it can along the path that shortestPath found.
func (t *transport) augment(source, sink int) {
	m, n := len(t.supply), len(t.demand)
	mass := min(t.supply[source], t.demand[sink-m])
	for v := sink; v != source; v = t.nodes[v].previous {
		if v < m {
			mass = min(mass, t.flows[v*n+t.nodes[v].previous-m])
		}
	}
	for v := sink; v != source; v = t.nodes[v].previous {
		if previous := t.nodes[v].previous; v < m {
			t.flows[v*n+previous-m] -= mass
		} else {
			t.flows[previous*n+v-m] += mass
		}
	}
	t.supply[source] -= mass
	t.demand[sink-m] -= mass
}
