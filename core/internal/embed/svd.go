package embed

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"github.com/pith/pith/core/internal/kernel"
)

// An SVD is the truncated singular value decomposition A = UΣV' of the counts in some bags, a row each.
//
// Its last digits differ between platforms, as does the choice of axes among equal values. Lengths and
// distances over whole groups of equal values agree, once rounded.
type SVD struct {
	// Values is Σ, from the largest down.
	Values []float64

	basis   [][]float32 // orthonormal, and spanning the columns of U
	vectors []float64   // column c holds a column of U in that basis, from the smallest value up
}

// NewSVD keeps at most rank dimensions of bags whose stems are below stems. It is exact for up to rank
// bags. For more it is the randomized subspace iteration of Halko, Martinsson and Tropp (2011), in linear time.
func NewSVD(ctx context.Context, bags []Bag, stems, rank int) (*SVD, error) {
	a := counts{bags, make([]float32, stems)}
	basis, err := a.dominantSpace(ctx, rank)
	n := len(basis)
	if err != nil || n == 0 {
		return &SVD{}, err
	}
	s := &SVD{Values: make([]float64, n), basis: basis, vectors: make([]float64, n*n)}
	product := make([]float32, len(bags))
	for r, v := range basis {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a.multiply(v, product)
		for c := r; c < n; c++ {
			s.vectors[r*n+c] = float64(kernel.Dot(basis[c], product))
		}
	}
	// The eigenvalues of AA' are the squares of Σ. Package mat would bring all of LAPACK to the browser.
	squares, work := make([]float64, n), make([]float64, 3*n)
	if !(gonum.Implementation{}).Dsyev(lapack.EVCompute, blas.Upper, n, s.vectors, n, squares, work, len(work)) {
		return nil, errors.New("the singular value decomposition did not converge")
	}
	for d := range s.Values {
		s.Values[d] = math.Sqrt(max(0, squares[n-1-d]))
	}
	return s, nil
}

// Coordinates returns column d of UΣ: where each bag lies along that dimension.
func (s *SVD) Coordinates(d int) []float64 {
	n, column := len(s.basis), make([]float64, len(s.basis[0]))
	for r, v := range s.basis {
		weight := s.Values[d] * s.vectors[r*n+n-1-d]
		for i, x := range v {
			column[i] += float64(weight * float64(x))
		}
	}
	return column
}

// counts is the matrix A.
type counts struct {
	bags   []Bag
	byStem []float32
}

// multiply sets product, which may be v, to AA'v.
func (a counts) multiply(v, product []float32) {
	clear(a.byStem)
	for i, bag := range a.bags {
		for _, term := range bag {
			a.byStem[term.Stem] += float32(float32(term.Count) * v[i])
		}
	}
	for i, bag := range a.bags {
		var sum float32
		for _, term := range bag {
			sum += float32(float32(term.Count) * a.byStem[term.Stem])
		}
		product[i] = sum
	}
}

// dominantSpace returns orthonormal vectors that about span the first rank columns of U.
func (a counts) dominantSpace(ctx context.Context, rank int) ([][]float32, error) {
	const rounds = 4
	n := len(a.bags)
	basis, random := make([][]float32, min(rank, n)), rand.New(rand.NewPCG(1, 2))
	for r := range basis {
		basis[r] = make([]float32, n)
		if n <= rank {
			basis[r][r] = 1
			continue
		}
		for i := range n {
			basis[r][i] = float32(random.Float32()) - 0.5
		}
	}
	for round := 0; n > rank && round < rounds; round++ {
		kept := basis[:0]
		for _, v := range basis {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			a.multiply(v, v)
			if orthonormalize(v, kept) {
				kept = append(kept, v)
			}
		}
		basis = kept
	}
	return basis, nil
}

// orthonormalize makes v a unit vector at right angles to the basis, unless it lies within it.
func orthonormalize(v []float32, basis [][]float32) bool {
	const noise, safe = 1e-5, 0.1
	kernel.Normalize(v)
	for {
		for _, b := range basis {
			kernel.Axpy(-kernel.Dot(b, v), b, v)
		}
		// Where most of v has cancelled out, rounding has tilted the rest, and it takes another pass.
		if left := kernel.Normalize(v); left < noise || left > safe {
			return left > safe
		}
	}
}
