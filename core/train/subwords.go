package train

const shortestGram, longestGram = 3, 6 // fastText's

// wordPieces returns each word's input rows, and the number of rows in all. A
// word has its own row and, with subwords, one for each character n-gram
// (Bojanowski et al. 2017). N-grams are numbered, not hashed, so none collide.
// One that a single word has would add nothing to that word's own row, and is
// left out: that more than halves the memory.
func wordPieces(words []string, subwords bool) (pieces [][]int32, inputs int) {
	uses := map[string]int{}
	if subwords {
		for _, word := range words {
			eachGram(word, func(gram string) { uses[gram]++ })
		}
	}
	pieces = make([][]int32, len(words))
	numbers := map[string]int32{}
	for id, word := range words {
		pieces[id] = []int32{int32(id)}
		if !subwords {
			continue
		}
		eachGram(word, func(gram string) {
			if uses[gram] < 2 {
				return
			}
			if _, ok := numbers[gram]; !ok {
				numbers[gram] = int32(len(words) + len(numbers))
			}
			pieces[id] = append(pieces[id], numbers[gram])
		})
	}
	return pieces, len(words) + len(numbers)
}

func eachGram(word string, yield func(gram string)) {
	marked := []rune("<" + word + ">")
	for start := range marked {
		for end := start + shortestGram; end <= min(start+longestGram, len(marked)); end++ {
			yield(string(marked[start:end]))
		}
	}
}
