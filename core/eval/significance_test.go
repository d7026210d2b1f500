package eval

import (
	"math"
	"testing"
)

// These are Student's sleep data (1908), for which R's t.test gives t = -4.0621 and p = 0.002833.
func TestPairedTTest(t *testing.T) {
	a := []float64{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2}
	b := []float64{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}
	if got, p := PairedTTest(a, b); math.Abs(got+4.0621) > 1e-4 || math.Abs(p-0.002833) > 1e-6 {
		t.Errorf("got t = %v, p = %v", got, p)
	}
	if got, p := PairedTTest(a, a); got != 0 || p != 1 {
		t.Errorf("equal lists: got t = %v, p = %v", got, p)
	}
	if _, p := PairedTTest([]float64{1, 2}, []float64{0, 1}); p != 0 {
		t.Errorf("a constant difference: got p = %v", p)
	}
	if _, p := PairedTTest(a[:1], b[:1]); !math.IsNaN(p) {
		t.Errorf("one pair: got p = %v", p)
	}
}

// The mean of 400 tosses of a coin has a standard error of 0.025, so the interval is near 0.5 ± 0.049.
func TestBootstrap(t *testing.T) {
	tosses := make([]float64, 400)
	for i := range tosses {
		tosses[i] = float64(i % 2)
	}
	mean, low, high := Bootstrap(tosses)
	if mean != 0.5 || math.Abs(low-0.451) > 0.006 || math.Abs(high-0.549) > 0.006 {
		t.Errorf("got %v, from %v to %v", mean, low, high)
	}
	if _, again, _ := Bootstrap(tosses); again != low {
		t.Errorf("a second run gave %v, the first %v", again, low)
	}
}
