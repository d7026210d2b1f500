package rouge

// Subsequence returns the overlap of summary-level ROUGE-L (Lin 2004, section 3.2), given the tokens of each
// sentence. A token of the reference is a hit if it is in its sentence's longest common subsequence with any
// sentence of the summary, but no token is a hit more often than the summary has it.
//
// It takes time in proportion to the product of the two lengths.
func Subsequence(summary, reference [][]int32) Overlap {
	var o Overlap
	unused := map[int32]int{}
	for _, sentence := range summary {
		o.Summary += len(sentence)
		for _, token := range sentence {
			unused[token]++
		}
	}
	var t table
	for _, sentence := range reference {
		o.Reference += len(sentence)
		common := make([]bool, len(sentence))
		for _, other := range summary {
			t.mark(sentence, other, common)
		}
		for i, token := range sentence {
			if common[i] && unused[token] > 0 {
				unused[token]--
				o.Hits++
			}
		}
	}
	return o
}

// A table is the reusable memory of the dynamic program.
type table struct {
	lengths []int32  // one row
	left    []uint64 // a bit a cell: the best path comes from the left
}

// mark sets common[i] for each a[i] in a longest common subsequence of a and b.
// Of several such, it takes the one that ROUGE-1.5.5 does.
func (t *table) mark(a, b []int32, common []bool) {
	t.lengths = append(t.lengths[:0], make([]int32, len(b))...)
	t.left = append(t.left[:0], make([]uint64, len(a)*len(b)/64+1)...)
	cell := 0
	for _, x := range a {
		var diagonal, left int32
		for j, y := range b {
			above := t.lengths[j]
			switch {
			case x == y:
				left = diagonal + 1
			case above >= left:
				left = above
			default:
				t.left[cell/64] |= 1 << (cell % 64)
			}
			diagonal, t.lengths[j] = above, left
			cell++
		}
	}
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; {
		switch cell := i*len(b) + j; {
		case a[i] == b[j]:
			common[i] = true
			i, j = i-1, j-1
		case t.left[cell/64]&(1<<(cell%64)) != 0:
			j--
		default:
			i--
		}
	}
}
