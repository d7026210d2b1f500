package train

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/mat"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/vectors"
)

// rows is a matrix with one word vector in each row.
type rows = blas32.General

var errFactorization = errors.New("the vectors could not be factorized")

func newRows(n, dims int) rows {
	return rows{Rows: n, Cols: dims, Stride: dims, Data: make([]float32, n*dims)}
}

func rowsOf(t *vectors.Table) rows {
	return rows{Rows: len(t.Vectors) / t.Dims, Cols: t.Dims, Stride: t.Dims, Data: t.Vectors}
}

func row(x rows, i int) []float32 { return x.Data[i*x.Cols : (i+1)*x.Cols] }

// times returns x m.
func times(x rows, m mat.Matrix) rows {
	narrow := newRows(m.Dims())
	for i := range narrow.Data {
		narrow.Data[i] = float32(m.At(i/narrow.Cols, i%narrow.Cols))
	}
	product := newRows(x.Rows, narrow.Cols)
	blas32.Gemm(blas.NoTrans, blas.NoTrans, 1, x, narrow, 0, product)
	return product
}

// cross returns x'y.
func cross(x, y rows) *mat.Dense {
	product := newRows(x.Cols, y.Cols)
	blas32.Gemm(blas.Trans, blas.NoTrans, 1, x, y, 0, product)
	wide := make([]float64, len(product.Data))
	for i, v := range product.Data {
		wide[i] = float64(v)
	}
	return mat.NewDense(x.Cols, y.Cols, wide)
}

// centre subtracts the mean row from every row, and returns it.
func centre(x rows) []float32 {
	sums := make([]float64, x.Cols)
	for i, v := range x.Data {
		sums[i%x.Cols] += float64(v)
	}
	mean := make([]float32, x.Cols)
	for k, sum := range sums {
		mean[k] = float32(sum / float64(x.Rows))
	}
	shift(x, -1, mean)
	return mean
}

// shift adds by times v to every row.
func shift(x rows, by float32, v []float32) {
	for i := range x.Rows {
		for k := range v {
			x.Data[i*x.Cols+k] += by * v[k]
		}
	}
}

func length(v []float32) float64 {
	return math.Sqrt(float64(kernel.Dot(v, v)))
}

func cosine(a, b []float32) float64 {
	return float64(kernel.Dot(a, b)) / max(length(a)*length(b), math.SmallestNonzeroFloat32)
}

// tamed returns a copy of x with no row longer than three times the median, so
// that a few huge vectors cannot decide a mean or an axis.
func tamed(x rows) rows {
	lengths := make([]float64, x.Rows)
	for i := range lengths {
		lengths[i] = length(row(x, i))
	}
	limit := 3 * slices.Sorted(slices.Values(lengths))[x.Rows/2]
	x.Data = slices.Clone(x.Data)
	for i, l := range lengths {
		if l > limit {
			kernel.Scale(float32(limit/l), row(x, i))
		}
	}
	return x
}

// singular returns the thin singular value decomposition u diag(s) v' of m.
func singular(m mat.Matrix) (u *mat.Dense, s []float64, v *mat.Dense, err error) {
	var svd mat.SVD
	if total := mat.Sum(m); math.IsNaN(total) || math.IsInf(total, 0) || !svd.Factorize(m, mat.SVDThin) {
		return nil, nil, nil, errFactorization
	}
	u, v = new(mat.Dense), new(mat.Dense)
	svd.UTo(u)
	svd.VTo(v)
	return u, svd.Values(nil), v, nil
}

// nearestRotation returns the orthogonal matrix closest to m. For m = x'y it is
// the rotation that best turns x into y (orthogonal Procrustes).
func nearestRotation(m mat.Matrix) (*mat.Dense, error) {
	u, _, v, err := singular(m)
	if err != nil {
		return nil, err
	}
	return product(u, v.T()), nil
}

func randomRotation(dims int) (*mat.Dense, error) {
	random := rand.New(rand.NewPCG(1, 0))
	normal := make([]float64, dims*dims)
	for i := range normal {
		normal[i] = random.NormFloat64()
	}
	return nearestRotation(mat.NewDense(dims, dims, normal))
}

func product(factors ...mat.Matrix) *mat.Dense {
	var m mat.Dense
	m.Product(factors...)
	return &m
}
