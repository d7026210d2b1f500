package methods

import (
	"context"

	"github.com/pith/pith/core/internal/embed"
)

// pairwise returns the symmetric n by n matrix of value(k, l), with a diagonal of zeros.
func pairwise(ctx context.Context, n int, value func(k, l int) float32) (embed.Matrix, error) {
	m := embed.NewMatrix(n, n)
	for k := range n {
		if err := ctx.Err(); err != nil {
			return embed.Matrix{}, err
		}
		for l := range k {
			v := value(k, l)
			m.Data[k*n+l], m.Data[l*n+k] = v, v
		}
	}
	return m, nil
}

// stemPairs is pairwise over the inner products of bags, with each term's weight given by weight.
func stemPairs(ctx context.Context, bags []embed.Bag, weight func(embed.Term) float32, value func(k, l int, product float32) float32) (embed.Matrix, error) {
	type posting struct {
		bag    int32
		weight float32
	}
	postings, products := map[int32][]posting{}, make([]float32, len(bags))
	done := 0
	return pairwise(ctx, len(bags), func(k, l int) float32 {
		for ; done <= k; done++ { // a new row: find its products with all the earlier bags at once
			clear(products)
			for _, term := range bags[done] {
				w, earlier := weight(term), postings[term.Stem]
				for _, p := range earlier {
					products[p.bag] += float32(w * p.weight)
				}
				postings[term.Stem] = append(earlier, posting{int32(done), w})
			}
		}
		return value(k, l, products[l])
	})
}

// once weighs terms so that the product of two bags is the number of stems that they share.
func once(embed.Term) float32 { return 1 }

// tfidfGraph returns the shortlist and the tf-idf cosine of each pair on it.
func (j *Job) tfidfGraph(ctx context.Context) ([]int, embed.Matrix, error) {
	return onShortlist(ctx, j, "graph", "tf-idf", func(among []int) (embed.Matrix, error) {
		return stemPairs(ctx, subset(j.Space.Bags(), among),
			func(t embed.Term) float32 { return t.Weight },
			func(_, _ int, cosine float32) float32 { return cosine })
	})
}

// degrees returns the sum of each row.
func degrees(graph embed.Matrix) []float64 {
	sums := make([]float64, graph.Rows())
	for k := range sums {
		for _, edge := range graph.Row(k) {
			sums[k] += float64(edge)
		}
	}
	return sums
}
