package embed

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

// The expected figures come from gonum's dense SVD, on stems that follow Zipf's law as words do.
func TestSVDMatchesTheDenseOne(t *testing.T) {
	const rank, compared = 32, 3
	for _, size := range []struct{ bags, stems int }{{20, 80}, {150, 80}, {150, 6}} {
		r, dense, bags := rand.New(rand.NewPCG(1, 1)), mat.NewDense(size.bags, size.stems, nil), make([]Bag, size.bags)
		for i := range bags {
			for stem := range size.stems {
				if r.IntN(stem+2) == 0 {
					count := 1 + r.IntN(2)
					bags[i] = append(bags[i], Term{Stem: int32(stem), Count: int32(count)})
					dense.Set(i, stem, float64(count))
				}
			}
		}
		var want mat.SVD
		var u mat.Dense
		got, err := NewSVD(t.Context(), bags, size.stems, rank)
		if err != nil || !want.Factorize(dense, mat.SVDThin) {
			t.Fatal(err)
		}
		want.UTo(&u)
		for d, value := range want.Values(nil)[:compared] {
			for i, x := range got.Coordinates(d) {
				if math.Abs(math.Abs(x)-math.Abs(value*u.At(i, d))) > 0.01 {
					t.Fatalf("%+v: bag %d is at %v in dimension %d, want ±%v", size, i, x, d, value*u.At(i, d))
				}
			}
		}
	}
}
