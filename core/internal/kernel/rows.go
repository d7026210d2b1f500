package kernel

// The kernels in this file serve training. They work on chosen rows of a row-major matrix m that has
// len(x) columns, and fuse multiply and add where the processor can. So their results repeat on one
// machine, but may differ in the last bit on another.

// DotRows sets dots[i] to the inner product of x and row rows[i].
func DotRows(m []float32, rows []int32, x, dots []float32) {
	checkRows(m, rows, len(x))
	dots = dots[:len(rows)]
	if hasFMA {
		dotRowsFMA(m, rows, x, dots)
		return
	}
	dotRowsPlain(m, rows, x, dots)
}

// Backward takes a gradient step through DotRows. Given steps[i], the step along dots[i], it sets
// back to the sum of steps[i] times row rows[i], and adds steps[i] times x to that row.
func Backward(m []float32, rows []int32, steps, x, back []float32) {
	checkRows(m, rows, len(x))
	steps, back = steps[:len(rows)], back[:len(x)]
	if hasFMA && len(rows) > 0 {
		backwardFMA(m, rows, steps, x, back)
		return
	}
	backwardPlain(m, rows, steps, x, back)
}

// Prefetch asks the processor to bring rows of a matrix with that many columns into its cache.
func Prefetch(m []float32, rows []int32, columns int) {
	if hasFMA {
		prefetch(m, rows, columns)
	}
}

// checkRows stands in for the bounds checks that the assembly lacks.
func checkRows(m []float32, rows []int32, columns int) {
	for _, r := range rows {
		if r < 0 || (int(r)+1)*columns > len(m) {
			panic("kernel: row out of range")
		}
	}
}

func dotRowsPlain(m []float32, rows []int32, x, dots []float32) {
	for i, r := range rows {
		dots[i] = dotPlain(x, m[int(r)*len(x):][:len(x)])
	}
}

func backwardPlain(m []float32, rows []int32, steps, x, back []float32) {
	clear(back)
	n := len(x)
	for i, r := range rows {
		row, g := m[int(r)*n:][:n], steps[i]
		j := 0
		for ; j+8 <= n; j += 8 {
			w, p, b := (*[8]float32)(row[j:j+8]), (*[8]float32)(x[j:j+8]), (*[8]float32)(back[j:j+8])
			b[0], w[0] = b[0]+g*w[0], w[0]+g*p[0]
			b[1], w[1] = b[1]+g*w[1], w[1]+g*p[1]
			b[2], w[2] = b[2]+g*w[2], w[2]+g*p[2]
			b[3], w[3] = b[3]+g*w[3], w[3]+g*p[3]
			b[4], w[4] = b[4]+g*w[4], w[4]+g*p[4]
			b[5], w[5] = b[5]+g*w[5], w[5]+g*p[5]
			b[6], w[6] = b[6]+g*w[6], w[6]+g*p[6]
			b[7], w[7] = b[7]+g*w[7], w[7]+g*p[7]
		}
		for ; j < n; j++ {
			back[j], row[j] = back[j]+g*row[j], row[j]+g*x[j]
		}
	}
}
