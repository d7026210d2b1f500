package sgd

// A Matrix is a row-major table of vectors.
type Matrix struct {
	Data []float32
	Dims int
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, dims int) Matrix {
	return Matrix{make([]float32, rows*dims), dims}
}

// Row returns row i itself, not a copy.
func (m Matrix) Row(i int32) []float32 {
	start := int(i) * m.Dims
	return m.Data[start : start+m.Dims : start+m.Dims]
}

// Rows returns every row.
func (m Matrix) Rows() [][]float32 {
	rows := make([][]float32, len(m.Data)/m.Dims)
	for i := range rows {
		rows[i] = m.Row(int32(i))
	}
	return rows
}

// Randomize fills the matrix evenly from ±1/Dims, the usual start for input vectors.
func (m Matrix) Randomize(r *Rand) {
	for i := range m.Data {
		m.Data[i] = (2*r.Float32() - 1) / float32(m.Dims)
	}
}
