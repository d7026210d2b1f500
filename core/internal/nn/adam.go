package nn

import "math"

// Adam is the optimizer of Kingma and Ba (2015) for one slice of parameters, with the decoupled weight
// decay of Loshchilov and Hutter (2019).
type Adam struct {
	// Gradient is where the caller sums the gradient of the loss between steps.
	Gradient []float32

	parameters, mean, square []float32
	steps                    int
}

// NewAdam returns an optimizer that changes parameters in place.
func NewAdam(parameters []float32) *Adam {
	n := len(parameters)
	return &Adam{Gradient: make([]float32, n), parameters: parameters, mean: make([]float32, n), square: make([]float32, n)}
}

// Step moves the parameters against the gradient, and clears it.
func (a *Adam) Step(rate, decay float32) {
	const beta1, beta2, epsilon, negligible = 0.9, 0.999, 1e-8, 1e-20
	a.steps++
	size := rate * float32(math.Sqrt(1-math.Pow(beta2, float64(a.steps)))/(1-math.Pow(beta1, float64(a.steps))))
	for i, g := range a.Gradient {
		mean, square := beta1*a.mean[i]+(1-beta1)*g, beta2*a.square[i]+(1-beta2)*g*g
		if mean*mean < negligible { // or it sinks into denormal numbers, which are slow
			mean = 0
		}
		a.mean[i], a.square[i], a.Gradient[i] = mean, square, 0
		a.parameters[i] -= size*mean/(float32(math.Sqrt(float64(square)))+epsilon) + rate*decay*a.parameters[i]
	}
}
