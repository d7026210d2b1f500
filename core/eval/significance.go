package eval

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mathext"
)

// Bootstrap returns the mean of values and its 95% confidence interval, from the percentiles of 1,000
// resamples (Efron 1979). The same values always give the same interval. With none, all three are NaN.
func Bootstrap(values []float64) (mean, low, high float64) {
	const resamples, tail = 1000, 25
	random := rand.New(rand.NewPCG(1, 2))
	means := make([]float64, resamples)
	for r := range means {
		for range values {
			means[r] += values[random.IntN(len(values))]
		}
		means[r] /= float64(len(values))
	}
	slices.Sort(means)
	return average(values), means[tail], means[resamples-1-tail]
}

// PairedTTest returns Student's t for the differences a[i]-b[i], and its two-sided p-value. Equal
// lists give t = 0 and p = 1. Both are NaN unless the lists have the same length, of at least two.
func PairedTTest(a, b []float64) (t, p float64) {
	if len(a) != len(b) || len(a) < 2 {
		return math.NaN(), math.NaN()
	}
	if slices.Equal(a, b) {
		return 0, 1
	}
	n, difference, squares := float64(len(a)), average(a)-average(b), 0.0
	for i := range a {
		deviation := a[i] - b[i] - difference
		squares += deviation * deviation
	}
	freedom := n - 1
	t = difference / math.Sqrt(squares/freedom/n)
	// This is Student's distribution. Package distuv would add its matrix code to the browser's download.
	return t, mathext.RegIncBeta(freedom/2, 0.5, freedom/(freedom+t*t))
}

func average(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}
