package draft

// Lengths are the stops of the length slider, in words.
var Lengths = []int{20, 30, 40, 50, 60, 80, 100, 125, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000}

// Stop returns the index of the slider's stop that is nearest to a number of words.
func Stop(words int) int {
	for i := 1; i < len(Lengths); i++ {
		if 2*words <= Lengths[i-1]+Lengths[i] {
			return i - 1
		}
	}
	return len(Lengths) - 1
}
