package methods

import "context"

// lexRank is continuous LexRank (Erkan and Radev 2004, thesis 5.2.4): PageRank over idf-modified cosines.
//
// With the unit tf-idf vectors as the rows of X, the graph is XX' less its diagonal. It is never built:
// X(X'v) takes linear time, so this method needs no shortlist.
func lexRank(ctx context.Context, job *Job) error {
	ranks, err := Keep(job.Input, "lexrank", nil, func() ([]float64, error) {
		bags, byStem := job.Space.Bags(), make([]float64, len(job.Text.Spread))
		return pageRank(ctx, len(bags), func(v, product []float32) {
			clear(byStem)
			for i, bag := range bags {
				for _, term := range bag {
					byStem[term.Stem] += float64(float32(term.Weight * v[i]))
				}
			}
			for i, bag := range bags {
				product[i] = 0
				for _, term := range bag {
					others := byStem[term.Stem] - float64(float32(term.Weight*v[i]))
					product[i] += float32(term.Weight * float32(others))
				}
			}
		})
	})
	if err != nil {
		return err
	}
	return job.Rank(ctx, job.All(), ranks)
}
