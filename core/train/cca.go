package train

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/pith/pith/core/internal/kernel"
)

const (
	domainDims      = 100
	wordsPerDim     = 10 // with fewer shared words for each dimension, CCA finds correlations in noise
	minDomainDims   = 2
	covarianceFloor = 1e-3 // as a share of the largest variance
	// halfTrustCount is the count at which a word's domain vector gets half its weight.
	halfTrustCount = 20
)

// correlate trains skip-gram vectors on the corpus alone, and joins them with
// the base's by canonical correlation analysis (thesis 3.5).
//
// On each pair of canonical axes a known word moves from its general coordinate
// u towards its domain coordinate v: halfway where the axes correlate fully, and
// less by the correlation ρ. A new word gets ρv, the regression's estimate. The
// result is mapped back into the base's space, so all other words stay valid.
func correlate(ctx context.Context, d *draft, corpus Corpus, o WordOptions, report progress) error {
	general, _ := shared(d.words[:d.learned], d.before, d.base)
	if o.Dims = min(domainDims, d.base.Dims(), general.Rows/wordsPerDim); general.Rows < 2*d.base.Dims() || o.Dims < minDomainDims {
		return fmt.Errorf("the corpus is too small for cca: %d of the model's words occur %d times or more, and it needs %d; try continued training",
			general.Rows, o.MinCount, max(2*d.base.Dims(), minDomainDims*wordsPerDim))
	}
	domain, err := learnWords(ctx, corpus, d.vocabulary, o, report)
	if err != nil {
		return err
	}
	domain.Rows = d.learned
	for i := range domain.Rows {
		kernel.Normalize(row(domain, i))
	}
	paired, _ := shared(d.words[:d.learned], domain, d.base)
	generalMean := centre(general)
	shift(domain, -1, centre(paired))
	c, err := canonical(general, paired)
	if err != nil {
		return err
	}
	centred := newRows(d.learned, general.Cols)
	copy(centred.Data, d.before.Data)
	shift(centred, -1, generalMean)
	rho := mat.NewDiagDense(len(c.correlations), c.correlations)
	from, to := times(centred, product(c.x, rho, c.back)), times(domain, product(c.y, rho, c.back))
	for i := range d.learned {
		if !d.known[i] {
			kernel.Axpy(1, row(to, i), row(d.after, i))
			continue
		}
		weight := float32(0.5 * d.counts[i] / (d.counts[i] + halfTrustCount))
		kernel.Axpy(weight, row(to, i), row(d.after, i))
		kernel.Axpy(-weight, row(from, i), row(d.after, i))
	}
	return ctx.Err()
}

// canonicalAxes take centred rows of two spaces to their canonical coordinates,
// and those back to the first space.
type canonicalAxes struct {
	x, y, back   *mat.Dense
	correlations []float64
}

// canonical is CCA with floored variances. gonum's stat.CC has no floor, and
// vectors from a small corpus are close to rank-deficient.
func canonical(x, y rows) (canonicalAxes, error) {
	whitenX, colourX, err := whitening(x)
	if err != nil {
		return canonicalAxes{}, err
	}
	whitenY, _, err := whitening(y)
	if err != nil {
		return canonicalAxes{}, err
	}
	u, correlations, v, err := singular(product(whitenX.T(), cross(x, y), whitenY))
	if err != nil {
		return canonicalAxes{}, err
	}
	return canonicalAxes{product(whitenX, u), product(whitenY, v), product(u.T(), colourX), correlations}, nil
}

// whitening returns the matrix that makes x'x the identity, and its inverse.
func whitening(x rows) (whiten, colour *mat.Dense, err error) {
	axes, spreads, _, err := singular(cross(x, x))
	if err != nil {
		return nil, nil, err
	}
	roots, inverses := make([]float64, x.Cols), make([]float64, x.Cols)
	for k, spread := range spreads {
		roots[k] = math.Sqrt(max(spread, covarianceFloor*spreads[0]))
		inverses[k] = 1 / roots[k]
	}
	return product(axes, mat.NewDiagDense(x.Cols, inverses)), product(mat.NewDiagDense(x.Cols, roots), axes.T()), nil
}
