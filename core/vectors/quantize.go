package vectors

import "math"

// A component is stored as a code of 2, 4 or 8 bits, and stands for
// (code - (2^bits-1)/2) times its word's scale. With a scale for each word, one
// huge vector cannot flatten the others.

const (
	maxComponent = 1e9     // so that sums of squares stay finite in float32
	maxScale     = 1 << 31 // above what maxComponent can need
)

func validBits(bits int) bool { return bits == 2 || bits == 4 || bits == 8 }

// quads holds the four levels in each byte of 2-bit codes.
var quads = func() (table [256][4]float32) {
	for b := range table {
		for k := range 4 {
			table[b][k] = float32(b>>(2*k)&3) - 1.5
		}
	}
	return table
}()

func (f *file) vector(row int, dst []float32) {
	n := f.head.rowBytes()
	dequantize(dst[:f.head.Dims], f.codes[row*n:][:n], int(f.head.Bits), f.scales.at(row))
}

func dequantize(dst []float32, codes []byte, bits int, scale float32) {
	if bits == 2 {
		for ; len(dst) >= 4; dst, codes = dst[4:], codes[1:] {
			q := &quads[codes[0]]
			dst[0], dst[1], dst[2], dst[3] = q[0]*scale, q[1]*scale, q[2]*scale, q[3]*scale
		}
	}
	top := byte(1<<bits - 1)
	middle := float32(top) / 2
	for i := range dst {
		at := uint(i * bits)
		dst[i] = (float32(codes[at/8]>>(at%8)&top) - middle) * scale
	}
}

// quantize fills zeroed codes from v, and returns the scale that keeps v's length.
func quantize(codes []byte, v []float32, bits int) float32 {
	var squares, peak float64
	for _, x := range v {
		squares += float64(float64(x) * float64(x))
		peak = max(peak, math.Abs(float64(x)))
	}
	if squares == 0 {
		return 0
	}
	top := float64(int(1)<<bits - 1)
	step := 2 * peak / top // nothing is clipped

	// With few levels it pays to clip. For normal components the least error is
	// at steps of 0.996 and 0.335 deviations (Max 1960). At 2 bits a slightly
	// wider step adds little error, and skews the codes enough for zstd to
	// save 7%.
	switch deviation := math.Sqrt(squares / float64(len(v))); bits {
	case 2:
		step = min(step, 1.1*deviation)
	case 4:
		step = min(step, 0.335*deviation)
	}
	var levels float64
	for i, x := range v {
		code := min(max(math.Round(float64(x)/step+top/2), 0), top)
		levels += (code - top/2) * (code - top/2)
		codes[i*bits/8] |= byte(code) << (i * bits % 8)
	}
	return float32(math.Sqrt(squares / levels))
}
