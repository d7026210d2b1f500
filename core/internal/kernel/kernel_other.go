//go:build !amd64

package kernel

const (
	hasAVX2 = false
	hasFMA  = false
)

// The compiler drops every call to these, but wants them declared.

func dotAVX2(_, _ []float32) float32                        { panic("unreachable") }
func axpyAVX2(_ float32, _, _ []float32)                    { panic("unreachable") }
func scaleAVX2(_ float32, _ []float32)                      { panic("unreachable") }
func addTermsAVX2(_ []float32, _ []term, _ []float32)       { panic("unreachable") }
func dotRowsFMA(_ []float32, _ []int32, _, _ []float32)     { panic("unreachable") }
func backwardFMA(_ []float32, _ []int32, _, _, _ []float32) { panic("unreachable") }
func prefetch(_ []float32, _ []int32, _ int)                { panic("unreachable") }
