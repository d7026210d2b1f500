package nn

import (
	"fmt"
	"os"
	"testing"

	"github.com/pith/pith/core/internal/weights"
)

func load[T any](t *testing.T, path string, decode func(*weights.File) (T, error)) T {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := weights.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	net, err := decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return net
}

// Users have files like these, so neither they nor the results may change. The results were worked out
// from the files' tensors by the formulas in the doc comments, in double precision.
func TestVersion1FilesGiveTheSameResults(t *testing.T) {
	scores := make([]float64, 3)
	if err := load(t, "testdata/rnn-v1.ranker", LoadRNN).Score(t.Context(), []float32{1, 0, 0.6, -0.8, 0, 1}, scores); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%.4f", scores); got != "[0.4945 0.4977 0.4937]" {
		t.Errorf("rnn gives %s", got)
	}
	root := foldAll(t, load(t, "testdata/rae-v1.ranker", LoadRAE), [][]float32{{1, 0}, {0.6, -0.8}, {0, 1}})
	if got := fmt.Sprintf("%.4f", root); got != "[0.7690 -0.6392]" {
		t.Errorf("rae gives %s", got)
	}
}
