package kernel

import "golang.org/x/sys/cpu"

var (
	hasAVX2 = cpu.X86.HasAVX2
	hasFMA  = cpu.X86.HasAVX2 && cpu.X86.HasFMA
)

//go:noescape
func dotAVX2(a, b []float32) float32

//go:noescape
func axpyAVX2(alpha float32, x, y []float32)

//go:noescape
func scaleAVX2(alpha float32, x []float32)

//go:noescape
func addTermsAVX2(m []float32, terms []term, y []float32)

//go:noescape
func dotRowsFMA(m []float32, rows []int32, x, dots []float32)

//go:noescape
func backwardFMA(m []float32, rows []int32, steps, x, back []float32)

//go:noescape
func prefetch(m []float32, rows []int32, columns int)
