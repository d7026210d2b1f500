package vectors

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// The samples were written by format version 1, from plants and from
// tidePack's table. They stand for users' files: never write them again.
func TestVersion1SamplesOpen(t *testing.T) {
	base := must(Open(must(os.ReadFile("testdata/v1.pith"))))
	near(t, "moss", vectorOf(t, base, "moss"), 0.3, 0.4, 0.8)
	near(t, "café", vectorOf(t, base, "café"), 0, 0, 0)
	near(t, "frequencies", []float64{base.Frequency(0), base.Frequency(3)}, 0.48, 0.12) // Zipf: 1 and 1/4, over 25/12
	checkTidePack(t, must(base.Apply(must(os.ReadFile("testdata/v1.pack")))))

	// The codes of (-3, -1, 1, 3, 3) are exact at 2 bits, and those of (-15, 1, 15) at 4.
	near(t, "2 bits", vectorOf(t, must(Open(must(os.ReadFile("testdata/v1-2bits.pith")))), "reed"), -3, -1, 1, 3, 3)
	near(t, "4 bits", vectorOf(t, must(Open(must(os.ReadFile("testdata/v1-4bits.pith")))), "reed"), -15, 1, 15)
}

func TestQuantizingKeepsDirectionAndLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for bits, least := range map[int]float64{2: 0.9, 4: 0.98, 8: 0.9999} {
		for _, dims := range []int{1, 101, 102, 224} {
			exact := &Table{Words: []string{"tiny", "plain", "huge"}, Dims: dims}
			for _, size := range []float64{1e-6, 1, 1e6} {
				for range dims {
					exact.Vectors = append(exact.Vectors, float32(size*random.NormFloat64()))
				}
			}
			stored := must(Open(must(Encode(exact, EncodeOptions{Bits: bits})))).Table()
			for i, word := range exact.Words {
				a, b := exact.Row(i), stored.Row(i)
				ratio := float64(b[0]/unit(b)[0]) / float64(a[0]/unit(a)[0])
				if cosine(a, b) < least || math.Abs(ratio-1) > 0.005 {
					t.Errorf("%s at %d bits and %d dimensions: cosine %v, ratio of lengths %v", word, bits, dims, cosine(a, b), ratio)
				}
			}
		}
	}
}

func TestCommonComponentIsTheWeightedMean(t *testing.T) {
	words := table(t, "the 1 0\nfern 0 1\n")
	words.Counts = []float64{999, 1} // weights p a/(a+p): 0.000999 and 0.0005
	near(t, "common", must(Open(must(Encode(words, EncodeOptions{Bits: 8})))).Common(), 0.894, 0.448)
}

func TestLookupDoesNotAllocate(t *testing.T) {
	m := must(Open(modelFile(t, plants)))
	found := true
	if n := testing.AllocsPerRun(10, func() { _, found = m.Lookup("oak") }); n != 0 || found {
		t.Errorf("%v allocations, found %v", n, found)
	}
}

// resealed edits a sound file, and gives the result a right checksum.
func resealed(data []byte, edit func(h *header, body []byte) []byte) []byte {
	var h header
	must(binary.Decode(data, binary.LittleEndian, &h))
	decoder := must(zstd.NewReader(nil))
	defer decoder.Close()
	body := edit(&h, must(decoder.DecodeAll(data[headerSize:], nil)))
	return must(seal(h, body))
}

func TestBadFilesAreRefusedByCause(t *testing.T) {
	good := modelFile(t, plants)
	withHeader := func(edit func(h *header)) []byte {
		return resealed(good, func(h *header, body []byte) []byte { edit(h); return body })
	}
	withBody := func(at int, text string) []byte {
		return resealed(good, func(_ *header, body []byte) []byte { copy(body[at:], text); return body })
	}
	for name, c := range map[string]struct {
		data   []byte
		phrase string
	}{
		"empty":         {nil, "empty"},
		"page":          {[]byte("\ufeff\n<!DOCTYPE html><p>Not here</p>"), "HTML page"},
		"text vectors":  {[]byte(plants), "pith model pack"},
		"longer":        {append(slices.Clone(good), 0), "corrupt"},
		"pack":          {tidePack(t, must(Open(good))), "is a pack"},
		"later version": {withHeader(func(h *header) { h.Version = 2 }), "version 2"},
		"oversized":     {withHeader(func(h *header) { h.TextBytes = MaxFileBytes }), "limit is 512 MB"},
		"bomb":          {withHeader(func(h *header) { h.TextBytes = 100 << 20 }), "too large"},
		"three bits":    {withHeader(func(h *header) { h.Bits = 3 }), "corrupt"},
		"short body":    {withHeader(func(h *header) { h.Dims++ }), "corrupt"},
		"long body":     {withHeader(func(h *header) { h.Dims-- }), "corrupt"},
		"NaN":           {withBody(0, "\xff\xff\xff\xff"), "corrupt"},
		"repeated word": {withBody(12, "moss"), "corrupt"},
		"extra word":    {withBody(12, "f\n"), "corrupt"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Open(c.data)
			wantError(t, err, c.phrase)
		})
	}
}

func TestEveryCutAndEveryFlippedByteIsNoticed(t *testing.T) {
	good := modelFile(t, plants)
	for i := 1; i < len(good); i++ {
		_, err := Open(good[:i])
		wantError(t, err, "cut short")
		flipped := slices.Clone(good)
		flipped[i] ^= 0x10
		if _, err := Open(flipped); err == nil {
			t.Errorf("byte %d is not checked", i)
		}
	}
}

func TestEncodeRefusesBadTables(t *testing.T) {
	for phrase, bad := range map[string]*Table{
		"no words":     {Dims: 1},
		"need 2":       {Words: []string{"a", "b"}, Dims: 1, Vectors: []float32{1}},
		"repeated":     {Words: []string{"a", "a"}, Dims: 1, Vectors: []float32{1, 2}},
		"not a number": {Words: []string{"a"}, Dims: 1, Vectors: []float32{float32(math.NaN())}},
		"count":        {Words: []string{"a"}, Dims: 1, Vectors: []float32{1}, Counts: []float64{-1}},
		"1 to 2048":    {Words: []string{"a"}, Dims: maxDims + 1, Vectors: make([]float32, maxDims+1)},
	} {
		_, err := Encode(bad, EncodeOptions{Bits: 4})
		wantError(t, err, phrase)
	}
}

// FuzzOpen mutates the header and the decompressed body, and seals them again:
// the checksum would otherwise turn nearly every input away.
func FuzzOpen(f *testing.F) {
	base := must(Open(modelFile(f, plants)))
	for _, data := range [][]byte{modelFile(f, plants), tidePack(f, base)} {
		resealed(data, func(_ *header, body []byte) []byte {
			f.Add(data[:headerSize], body)
			return body
		})
	}
	encoder := must(zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1)))
	f.Fuzz(func(t *testing.T, head, body []byte) {
		data := encoder.EncodeAll(body, slices.Clone(head))
		if len(data) >= headerSize {
			binary.LittleEndian.PutUint32(data[checksumAt-4:], uint32(len(data)))
			binary.LittleEndian.PutUint32(data[checksumAt:], checksum(data))
		}
		m, err := base.Apply(data)
		if err != nil {
			return
		}
		for i := range m.Len() {
			sum := m.Frequency(i)
			for _, x := range vectorOf(t, m, m.Word(i)) {
				sum += float64(x * x)
			}
			if math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Errorf("%q is not finite", m.Word(i))
			}
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	data := must(os.ReadFile("../../models/general.pith"))
	for b.Loop() {
		must(Open(data))
	}
}
