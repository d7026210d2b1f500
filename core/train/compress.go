package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/pith/pith/core/vectors"
)

// CompressOptions say how small Compress makes a model.
type CompressOptions struct {
	// Dims reduces the vectors to this many dimensions. With zero they keep
	// their dimensions, and their cosines too.
	Dims int
	// Bits for each component: 2, 4 or 8. The default is 4.
	Bits int
	// Corpus is text to find SIF's common component in. Without it, that is the
	// frequency-weighted mean of the weighted vectors.
	Corpus Corpus
	// Succeeds makes the result a new edition of this model: it is turned into
	// that model's Space, so its packs and rankers keep working.
	Succeeds *vectors.Model
}

// Compressed is a model file, and what quantizing cost.
type Compressed struct {
	File []byte
	// MeanError and WorstError are 1 less the cosine between a vector and its
	// quantized form, over all words.
	MeanError, WorstError float64
	// Variance is the share that the kept dimensions hold.
	Variance float64
}

// Compress turns vectors into a model file: it reduces them if asked, rotates
// them so that every dimension carries about the same load, and quantizes them.
func Compress(ctx context.Context, t *vectors.Table, o CompressOptions) (*Compressed, error) {
	if t.Dims < 1 || len(t.Words) == 0 || len(t.Vectors) != len(t.Words)*t.Dims {
		return nil, errors.New("the table needs words, and one vector for each")
	}
	o.Bits = cmp.Or(o.Bits, 4)
	x, result := rowsOf(t), &Compressed{Variance: 1}
	var err error
	if o.Dims != 0 {
		if o.Dims < 0 || o.Dims > t.Dims {
			return nil, fmt.Errorf("cannot keep %d dimensions: the vectors have %d", o.Dims, t.Dims)
		}
		if x, result.Variance, err = reduce(x, o.Dims); err != nil {
			return nil, err
		}
	}
	turn, err := orientation(t.Words, x, o.Succeeds)
	if err != nil {
		return nil, err
	}
	turned := &vectors.Table{Words: t.Words, Counts: t.Counts, Dims: x.Cols, Vectors: times(x, turn).Data}
	encoding := vectors.EncodeOptions{Bits: o.Bits, Base: o.Succeeds}
	if result.File, err = vectors.Encode(turned, encoding); err != nil {
		return nil, err
	}
	if o.Corpus != nil {
		if encoding.Common, err = commonComponent(ctx, result.File, o.Corpus); err != nil {
			return nil, err
		}
		if result.File, err = vectors.Encode(turned, encoding); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(result.measure(turned), ctx.Err()); err != nil {
		return nil, err
	}
	return result, nil
}

// reduce centres x and projects it onto its first principal axes. It also
// whitens halfway, dividing each axis by the root of its deviation: the largest
// axes mostly tell how common a word is (Mu and Viswanath 2018), and damping
// them leaves more of the few bits to meaning.
func reduce(x rows, dims int) (reduced rows, variance float64, err error) {
	fit := tamed(x)
	mean := centre(fit)
	axes, spreads, _, err := singular(cross(fit, fit))
	if err != nil {
		return rows{}, 0, err
	}
	if spreads[0] == 0 {
		return rows{}, 0, errors.New("cannot reduce vectors that are all the same")
	}
	kept, damping := floats.Sum(spreads[:dims]), make([]float64, dims)
	for k := range damping {
		damping[k] = math.Pow(max(spreads[k]*float64(dims)/kept, 0.01), -0.25)
	}
	x.Data = slices.Clone(x.Data)
	shift(x, -1, mean)
	return times(x, product(axes.Slice(0, x.Cols, 0, dims), mat.NewDiagDense(dims, damping))), kept / floats.Sum(spreads), nil
}

// orientation returns a random rotation or, for a new edition, the rotation and
// scaling that best lay x over the old one.
func orientation(words []string, x rows, old *vectors.Model) (*mat.Dense, error) {
	if old == nil {
		return randomRotation(x.Cols)
	}
	if old.Dims() != x.Cols {
		return nil, fmt.Errorf("a new edition needs the old one's %d dimensions, not %d", old.Dims(), x.Cols)
	}
	ours, theirs := shared(words, x, old)
	if ours.Rows < 2*x.Cols {
		return nil, fmt.Errorf("a new edition must share at least %d words with the old one, and shares %d", 2*x.Cols, ours.Rows)
	}
	ours, theirs = tamed(ours), tamed(theirs)
	turn, err := nearestRotation(cross(ours, theirs))
	if err != nil {
		return nil, err
	}
	turn.Scale(length(theirs.Data)/length(ours.Data), turn)
	return turn, nil
}

// shared returns the rows of x whose words m has, and m's vectors for them.
func shared(words []string, x rows, m *vectors.Model) (ours, theirs rows) {
	ours, theirs = newRows(0, x.Cols), newRows(0, m.Dims())
	vector := make([]float32, m.Dims())
	for i, word := range words {
		if id, ok := m.Lookup(word); ok {
			m.Vector(id, vector)
			ours.Data, ours.Rows = append(ours.Data, row(x, i)...), ours.Rows+1
			theirs.Data, theirs.Rows = append(theirs.Data, vector...), theirs.Rows+1
		}
	}
	return ours, theirs
}

func (c *Compressed) measure(exact *vectors.Table) error {
	m, err := vectors.Open(c.File)
	if err != nil {
		return err
	}
	stored := make([]float32, m.Dims())
	for i := range m.Len() {
		if m.Vector(i, stored); length(stored) > 0 {
			loss := max(0, 1-cosine(stored, exact.Row(i)))
			c.MeanError += loss / float64(m.Len())
			c.WorstError = max(c.WorstError, loss)
		}
	}
	return nil
}
