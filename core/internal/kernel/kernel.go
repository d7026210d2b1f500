// Package kernel holds the float32 loops that the rest of the core spends its time in.
//
// Dot, Axpy, Scale, Normalize, MulVec and AddRows give the same bits on every platform: they add in a fixed
// order and round every product before adding it. The kernels for training, in rows.go, give that
// up for speed.
package kernel

import "math"

// Dot returns the inner product of a and b, which must be at least as long as a.
func Dot(a, b []float32) float32 {
	b = b[:len(a)]
	if hasAVX2 {
		return dotAVX2(a, b)
	}
	return dotPlain(a, b)
}

// Axpy adds alpha times x to y, which must be at least as long as x.
func Axpy(alpha float32, x, y []float32) {
	y = y[:len(x)]
	if hasAVX2 {
		axpyAVX2(alpha, x, y)
		return
	}
	axpyPlain(alpha, x, y)
}

// Scale multiplies x by alpha.
func Scale(alpha float32, x []float32) {
	if hasAVX2 {
		scaleAVX2(alpha, x)
		return
	}
	scalePlain(alpha, x)
}

// Normalize scales x to unit length and returns its old length. It leaves a zero vector alone.
func Normalize(x []float32) float32 {
	length := float32(math.Sqrt(float64(Dot(x, x))))
	if length > 0 {
		Scale(1/length, x)
	}
	return length
}

// A term is a row of a matrix, given by the index of its first element, and its multiplier.
type term struct {
	start int32
	x     float32
}

// MulVec adds x[0] times row 0 of m, then x[1] times row 1, and so on, to y. The matrix is row-major
// with len(y) columns. Rows whose x is zero are skipped.
func MulVec(m, x, y []float32) {
	mulVec(m, x, y, hasAVX2)
}

func mulVec(m, x, y []float32, avx2 bool) {
	m = m[:len(x)*len(y)]
	// Listing the rows first keeps a branch that cannot be predicted out of the inner loop.
	var terms [64]term
	for start := 0; len(x) > 0; {
		chunk := x[:min(len(x), len(terms))]
		x = x[len(chunk):]
		n := 0
		for _, v := range chunk {
			terms[n&(len(terms)-1)] = term{int32(start), v}
			start += len(y)
			n += int((math.Float32bits(v)&math.MaxInt32 + math.MaxInt32) >> 31) // 1 unless v is zero
		}
		if avx2 {
			addTermsAVX2(m, terms[:n], y)
		} else {
			addTermsPlain(m, terms[:n], y)
		}
	}
}

// AddRows adds weights[k] times row rows[k] of m to y, in order. It gives the bits of as many calls of
// Axpy, but loads and stores y less often.
func AddRows(m []float32, rows []int32, weights, y []float32) {
	var terms [64]term
	for from := 0; from < len(rows); from += len(terms) {
		chunk := rows[from:min(len(rows), from+len(terms))]
		for k, row := range chunk {
			start := int(row) * len(y)
			_ = m[start : start+len(y)] // the assembly checks no bounds
			terms[k] = term{int32(start), weights[from+k]}
		}
		if hasAVX2 {
			addTermsAVX2(m, terms[:len(chunk)], y)
		} else {
			addTermsPlain(m, terms[:len(chunk)], y)
		}
	}
}
