package train

import "sync"

// progress hears how far a task is, from 0 to 1.
type progress func(done float64)

// newProgress guards a caller's function, which may be nil: it is called by one
// goroutine at a time, and only when the task is a thousandth further on.
func newProgress(report func(float64)) progress {
	var mutex sync.Mutex
	last := 0.0
	return func(done float64) {
		mutex.Lock()
		defer mutex.Unlock()
		if report != nil && last < 1 && (done >= last+0.001 || done >= 1) {
			last = min(done, 1)
			report(last)
		}
	}
}

// part is the progress of a step that takes the task from one point to another.
func (p progress) part(from, to float64) progress {
	return func(done float64) { p(from + (to-from)*min(done, 1)) }
}
