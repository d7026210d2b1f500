package nn

import "github.com/pith/pith/core/internal/kernel"

// Tanh replaces each number by its hyperbolic tangent, to within 0.0001. Unlike package math, it gives
// the same bits on every platform: it is Lambert's continued fraction cut to a ratio of polynomials,
// with every product rounded.
func Tanh(values []float32) {
	const flat = 4.97 // where the ratio reaches 1
	for i, x := range values {
		if x > flat {
			x = flat
		} else if x < -flat {
			x = -flat
		}
		s := float32(x * x)
		above := 135135 + float32(s*(17325+float32(s*(378+s))))
		below := 135135 + float32(s*(62370+float32(s*(3150+float32(28*s)))))
		values[i] = x * above / below
	}
}

// Sigmoid replaces each number by its logistic function, with the same bits on every platform.
func Sigmoid(values []float32) {
	kernel.Scale(0.5, values)
	Tanh(values)
	for i, x := range values {
		values[i] = (x + 1) / 2
	}
}
