package methods

import "context"

// lead takes the opening sentences (thesis 5.2.6): each document's first, then each one's second.
func lead(ctx context.Context, job *Job) error {
	scores := make([]float64, len(job.Text.Sentences))
	for i := range scores {
		scores[i] = 1 / float64(1+job.Text.Sentences[i].Position)
	}
	return job.Rank(ctx, job.All(), scores)
}
