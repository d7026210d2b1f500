package sgd

import "math"

// Rand is a SplitMix64 generator (Steele et al. 2014), small enough to inline. Any value is a seed.
type Rand uint64

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1, for n below 2³².
func (r *Rand) IntN(n int) int {
	return int(r.Uint64() >> 32 * uint64(n) >> 32)
}

// Float32 returns a number from 0 up to, but not including, 1.
func (r *Rand) Float32() float32 {
	return float32(int32(r.Uint64()>>40)) / (1 << 24)
}

// Noise draws negatives in constant time, by Walker's alias method. Goroutines may share it.
type Noise struct {
	slots []slot
}

// A slot yields its own index if 32 random bits fall below keep, and otherwise its alias.
type slot struct {
	keep  uint32
	alias int32
}

// NewNoise returns a Noise that draws i in proportion to counts[i] raised to power; word2vec's power
// is 0.75. Some count must be positive.
func NewNoise[T int | int32 | int64 | uint32 | uint64 | float32 | float64](counts []T, power float64) *Noise {
	mass := make([]float64, len(counts))
	total := 0.0
	for i, count := range counts {
		if count > 0 {
			mass[i] = math.Pow(float64(count), power)
			total += mass[i]
		}
	}
	slots := make([]slot, len(counts))
	var light, heavy []int32
	for i := range mass {
		slots[i].alias = int32(i)
		if mass[i] *= float64(len(mass)) / total; mass[i] < 1 {
			light = append(light, int32(i))
		} else {
			heavy = append(heavy, int32(i))
		}
	}
	// Top up each light slot from a heavy one, which may then turn light itself.
	for len(light) > 0 && len(heavy) > 0 {
		l, h := light[len(light)-1], heavy[len(heavy)-1]
		light = light[:len(light)-1]
		slots[l] = slot{uint32(mass[l] * (1 << 32)), h}
		if mass[h] -= 1 - mass[l]; mass[h] < 1 {
			mass[h] = max(mass[h], 0)
			light, heavy = append(light, h), heavy[:len(heavy)-1]
		}
	}
	return &Noise{slots}
}

// Draw returns one index.
func (n *Noise) Draw(r *Rand) int32 {
	bits := r.Uint64()
	i := int32(bits >> 32 * uint64(len(n.slots)) >> 32)
	s := n.slots[i]
	// The choice is a coin toss, so arithmetic beats a branch.
	kept := int32((int64(uint32(bits)) - int64(s.keep)) >> 63)
	return i&kept | s.alias&^kept
}
