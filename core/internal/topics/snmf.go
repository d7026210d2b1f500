package topics

import (
	"context"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

const (
	snmfRounds = 60
	// snmfFloor lets an entry grow back, and keeps it clear of slow subnormal numbers.
	snmfFloor = 1e-9
)

// SNMF factors the points' similarities W as HHᵀ, with H never negative, and returns H: a row for
// each point, with its membership of each of k clusters. W holds the inner products of different
// points, and zero on its diagonal. No coordinate may be negative.
//
// It uses the update of Wang et al. 2008, H ← H/2 × (1 + WH / HHᵀH). W is never built: WH is X(XᵀH)
// less the diagonal's part, which takes linear time.
func SNMF(ctx context.Context, points Points, k int, seed uint64) ([][]float32, error) {
	k = max(k, 1)
	n, r := points.Len(), sgd.Rand(seed)
	h, squares := table(n, k), squaredLengths(points)
	for _, row := range h {
		for j := range row {
			row[j] = (0.1 + r.Float32()) / float32(4*k)
		}
	}
	wh, column := table(n, k), make([]float32, points.Dims())
	gram, fitted := sgd.NewMatrix(k, k), make([]float32, k)
	for range snmfRounds {
		clear(gram.Data)
		for j := range k {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			clear(column)
			for i, row := range h {
				points.AddTo(i, row[j], column)
				kernel.Axpy(row[j], row, gram.Row(int32(j)))
			}
			for i, row := range h {
				wh[i][j] = max(0, points.Dot(i, column)-float32(squares[i]*row[j]))
			}
		}
		for i, row := range h {
			if i%1024 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			clear(fitted)
			kernel.MulVec(gram.Data, row, fitted)
			for j := range row {
				row[j] = max(row[j]/2*(1+wh[i][j]/(fitted[j]+snmfFloor)), snmfFloor)
			}
		}
	}
	return h, nil
}
