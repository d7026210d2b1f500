package train

import (
	"hash/crc32"
	"math"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/sgd"
)

// A new word that occurs doubt times gets a random part as long as its learned
// one. Crowding grows with the number of new words, and so does doubt.
const newWordsPerDoubt, mostDoubt = 70, 40

// individualize gives each new word a random direction of its own, for the part
// of its meaning that a few contexts cannot tell. Without that it is a blur of
// its contexts: rare names all look alike, and crowd out the real neighbours of
// their topic's words.
func (d *draft) individualize() {
	var added []int
	for i := range d.learned {
		if !d.known[i] {
			added = append(added, i)
		}
	}
	doubt := min(float64(len(added))/newWordsPerDoubt, mostDoubt)
	for _, i := range added {
		v, random := row(d.after, i), sgd.Rand(crc32.ChecksumIEEE([]byte(d.words[i])))
		kernel.Normalize(v)
		size := float32(math.Sqrt(doubt / d.counts[i] / float64(len(v))))
		for k := range v {
			v[k] += size * float32(2*random.IntN(2)-1)
		}
	}
}
