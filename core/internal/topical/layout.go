package topical

import (
	"context"
	"math"
	"math/cmplx"
	"slices"

	"github.com/pith/pith/core/internal/kernel"
)

const (
	planeRounds = 12
	packRounds  = 200
	shore       = 1.08 // the least distance between islands, over the sum of their radii
	margin      = 0.02
)

// A Layout draws each group as an island in the unit square. Groups that are alike lie near each other,
// an island's area follows its number of sentences, and a sentence lies on its island by how it
// differs from the group's mean. One flat projection would pile a dozen topics on top of each other.
type Layout struct {
	islands []island
	basis   basis
}

type island struct {
	at     complex128
	radius float64
	center []float32
	plane  basis   // along which the members differ most
	spread float64 // their root mean square distance from the center in that plane
}

// Layout arranges the groups.
func (m *TSE) Layout(ctx context.Context, groups []Group) (*Layout, error) {
	l := &Layout{islands: make([]island, len(groups)), basis: m.basis}
	centers := make([][]float32, len(groups))
	for k, g := range groups {
		members := make([][]float32, min(len(g.Members), basisSample))
		for j := range members {
			members[j] = m.points[g.Members[j*len(g.Members)/len(members)]]
		}
		var err error
		if l.islands[k], err = newIsland(ctx, members); err != nil {
			return nil, err
		}
		l.islands[k].radius = math.Sqrt(float64(len(g.Members)) / float64(m.Sentences.Rows()))
		centers[k] = l.islands[k].center
	}
	sea, err := newIsland(ctx, centers)
	if err != nil {
		return nil, err
	}
	for k := range l.islands {
		// The nudge parts islands that the plane puts on one spot.
		l.islands[k].at = sea.offset(centers[k]) + cmplx.Rect(1, float64(k))/1000
	}
	l.pack()
	l.fit()
	return l, nil
}

// Place returns where a sentence vector lies on the island of group k.
func (l *Layout) Place(k int, v []float32) (x, y float64) {
	is := &l.islands[k]
	var point [tseDims]float32
	l.basis.unwhiten(v, point[:])
	at, offset := is.at, is.offset(point[:])
	if r := cmplx.Abs(offset); r > 0 {
		// This spreads a Gaussian cloud over the disc, a little thicker in the middle.
		at += offset * complex(is.radius*math.Sqrt(1-math.Exp(-0.7*r*r))/r, 0)
	}
	const grid = 1e4 // finer than a screen, and short in JSON
	return math.Round(real(at)*grid) / grid, math.Round(imag(at)*grid) / grid
}

func newIsland(ctx context.Context, vectors [][]float32) (island, error) {
	is := island{center: make([]float32, tseDims), spread: 1}
	for _, v := range vectors {
		kernel.Axpy(1/float32(len(vectors)), v, is.center)
	}
	residuals := make([][]float32, len(vectors))
	for i, v := range vectors {
		residuals[i] = is.residual(v)
	}
	var err error
	if is.plane, err = fitBasis(ctx, residuals, 2, planeRounds, 0); err != nil {
		return island{}, err
	}
	squares := 0.0
	for _, v := range vectors {
		r := cmplx.Abs(is.offset(v))
		squares += r * r
	}
	const least = 1e-3 // identical sentences stay together, whatever their rounding
	is.spread = max(math.Sqrt(squares/float64(len(vectors))), least)
	return is, nil
}

func (is *island) residual(v []float32) []float32 {
	residual := slices.Clone(v)
	kernel.Axpy(-1, is.center, residual)
	return residual
}

// offset returns v's place in the island's plane, in units of its spread.
func (is *island) offset(v []float32) complex128 {
	var p [2]float32
	is.plane.project(is.residual(v), p[:])
	return complex(float64(p[0])/is.spread, float64(p[1])/is.spread)
}

// pack draws the islands toward the middle, ever more gently, while pushing apart those that overlap.
func (l *Layout) pack() {
	for round := range packRounds {
		pull := max(0, 0.1*(1-1.25*float64(round)/packRounds))
		for k := range l.islands {
			a := &l.islands[k]
			a.at *= complex(1-pull, 0)
			for j := range l.islands[:k] {
				b := &l.islands[j]
				gap, least := a.at-b.at, shore*(a.radius+b.radius)
				if distance := cmplx.Abs(gap); distance < least {
					push := gap * complex((least-distance)/max(distance, 1e-9)/2, 0)
					a.at, b.at = a.at+push, b.at-push
				}
			}
		}
	}
}

// fit centers the islands in the unit square, at one scale on both axes.
func (l *Layout) fit() {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, is := range l.islands {
		left, right = min(left, real(is.at)-is.radius), max(right, real(is.at)+is.radius)
		top, bottom = min(top, imag(is.at)-is.radius), max(bottom, imag(is.at)+is.radius)
	}
	middle, scale := complex((left+right)/2, (top+bottom)/2), (1-2*margin)/max(right-left, bottom-top)
	for k := range l.islands {
		is := &l.islands[k]
		is.at, is.radius = (is.at-middle)*complex(scale, 0)+complex(0.5, 0.5), is.radius*scale
	}
}
