package nn

import (
	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/weights"
)

func (l Layer) inputs() int { return len(l.Weights) / len(l.Bias) }

// apply sets y to the layer's output for x.
func (l Layer) apply(x, y []float32) {
	copy(y, l.Bias)
	kernel.MulVec(l.Weights, x, y)
}

// store adds the layer to a weights file.
func (l Layer) store(file *weights.File, name string) {
	file.Tensors = append(file.Tensors,
		weights.Tensor{Name: name, Rows: l.inputs(), Cols: len(l.Bias), Data: l.Weights},
		weights.Tensor{Name: name + ".bias", Rows: 1, Cols: len(l.Bias), Data: l.Bias})
}

// loadLayer returns the layer that store added. A size of 0 accepts any.
func loadLayer(file *weights.File, name string, inputs, outputs int) (Layer, error) {
	matrix, err := file.Tensor(name, inputs, outputs)
	if err != nil {
		return Layer{}, err
	}
	bias, err := file.Tensor(name+".bias", 1, matrix.Cols)
	return Layer{matrix.Data, bias.Data}, err
}
