package embed

import (
	"math"
	"slices"
)

// A transport is the problem of moving supplies to demands of the same total at the least cost.
// It may be filled again after each use, and keeps its memory.
type transport struct {
	supply, demand []int
	costs          []float64 // of a unit: a row a supply, and a column a demand

	flows         []int
	rows, columns []node
	reached, open []int // the rows that a search has reached, and the columns that it has not settled
}

// The prices are the dual solution: those of a row and a column never add up to more than their cost,
// and add up to just that where there is a flow.
type node struct {
	price, distance float64
	previous        int // on the path: a row for a column, and a column for a row
}

// solve returns the least cost, by successive shortest paths (Edmonds and Karp 1972), and uses up the
// masses. It gives up, with infinity, once the prices prove that the cost is above limit.
func (t *transport) solve(limit float64) float64 {
	t.flows = append(t.flows[:0], make([]int, len(t.costs))...)
	bound := t.relax()
	for source := range t.supply {
		for t.supply[source] > 0 {
			if bound > limit {
				return math.Inf(1)
			}
			sink := t.shortestPath(source)
			// Of the masses still to move, only the source's has changed its price.
			bound += float64(t.columns[sink].distance * float64(t.supply[source]))
			t.augment(source, sink)
		}
	}
	return bound
}

// relax sets the first prices and returns their lower bound. That is the relaxed distance, in which each
// demand is met by its cheapest supply, plus the least that each supply must still cost on top.
func (t *transport) relax() (bound float64) {
	n := len(t.demand)
	t.rows, t.columns = t.rows[:0], t.columns[:0]
	for j, mass := range t.demand {
		price := t.costs[j]
		for cell := j; cell < len(t.costs); cell += n {
			price = min(price, t.costs[cell])
		}
		t.columns = append(t.columns, node{price: price})
		bound += float64(float64(mass) * price)
	}
	for i, mass := range t.supply {
		price := math.Inf(1)
		for j, cost := range t.costs[i*n : (i+1)*n] {
			price = min(price, cost-t.columns[j].price)
		}
		t.rows = append(t.rows, node{price: price})
		bound += float64(float64(mass) * price)
	}
	return bound
}

// shortestPath is Dijkstra's search, over costs less prices, for the nearest demand that is not met.
// A path may go back along a flow for nothing.
func (t *transport) shortestPath(source int) (sink int) {
	n := len(t.demand)
	t.reached, t.open = append(t.reached[:0], source), t.open[:0]
	for j := range t.columns {
		t.columns[j].distance, t.open = math.Inf(1), append(t.open, j)
	}
	t.rows[source].distance = 0
	for scanned := 0; ; {
		for ; scanned < len(t.reached); scanned++ {
			i := t.reached[scanned]
			base, costs := t.rows[i].distance-t.rows[i].price, t.costs[i*n:]
			for _, j := range t.open {
				if column := &t.columns[j]; base+costs[j]-column.price < column.distance {
					column.distance, column.previous = base+costs[j]-column.price, i
				}
			}
		}
		if sink = t.settleNearest(); t.demand[sink] > 0 {
			t.reprice(t.columns[sink].distance)
			return sink
		}
		for i := range t.rows {
			if t.flows[i*n+sink] > 0 && !slices.Contains(t.reached, i) {
				t.rows[i].distance, t.rows[i].previous, t.reached = t.columns[sink].distance, sink, append(t.reached, i)
			}
		}
	}
}

func (t *transport) settleNearest() int {
	at, least := 0, math.Inf(1)
	for k, j := range t.open {
		if d := t.columns[j].distance; d < least {
			at, least = k, d
		}
	}
	nearest, last := t.open[at], len(t.open)-1
	t.open[at], t.open = t.open[last], t.open[:last]
	return nearest
}

// reprice makes the path just found, of that length, free.
func (t *transport) reprice(length float64) {
	for _, i := range t.reached {
		t.rows[i].price += length - t.rows[i].distance
	}
	for j := range t.columns {
		if column := &t.columns[j]; column.distance < length {
			column.price -= length - column.distance
		}
	}
}

// augment moves as much as it can along the path.
func (t *transport) augment(source, sink int) {
	n, mass := len(t.demand), min(t.supply[source], t.demand[sink])
	for i := t.columns[sink].previous; i != source; i = t.columns[t.rows[i].previous].previous {
		mass = min(mass, t.flows[i*n+t.rows[i].previous])
	}
	for j := sink; ; {
		i := t.columns[j].previous
		t.flows[i*n+j] += mass
		if i == source {
			break
		}
		j = t.rows[i].previous
		t.flows[i*n+j] -= mass
	}
	t.supply[source] -= mass
	t.demand[sink] -= mass
}
