package vectors

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/pith/pith/core/internal/kernel"
)

// EncodeOptions say how a Table becomes a file.
type EncodeOptions struct {
	// Bits for each component: 2, 4 or 8. Below 8 the components should be about
	// equal in spread, as train.Compress makes them.
	Bits int
	// Common is SIF's common component. By default it is the frequency-weighted
	// mean of the SIF-weighted vectors: for a pack, those of it and its base.
	Common []float32
	// Base is the model whose Space the vectors lie in; nil starts a new Space.
	Base *Model
}

// Encode quantizes a table as it stands, and returns a model file.
func Encode(t *Table, o EncodeOptions) ([]byte, error) {
	if len(t.Vectors) != len(t.Words)*t.Dims {
		return nil, fmt.Errorf("%d words of %d dimensions need %d numbers, not %d", len(t.Words), t.Dims, len(t.Words)*t.Dims, len(t.Vectors))
	}
	return encode(header{Magic: [8]byte([]byte(modelMagic))}, t, o)
}

// EncodePack returns a pack over o.Base. The table's vectors replace or add to
// the base's; words past its last vector bring a frequency alone. A word's
// frequency becomes mix times the table's plus 1-mix times the base's.
func EncodePack(t *Table, mix float64, o EncodeOptions) ([]byte, error) {
	if o.Base == nil {
		return nil, errors.New("a pack needs a base model")
	}
	h := header{Magic: [8]byte([]byte(packMagic)), Base: o.Base.head.Checksum, Mix: float32(mix)}
	if o.Common == nil {
		o.Common = o.Base.Common() // for a first draft, from which the pack's own is found
		draft, err := encode(h, t, o)
		if err != nil {
			return nil, err
		}
		m, err := o.Base.Apply(draft)
		if err != nil {
			return nil, err
		}
		o.Common = meanDirection(m.Dims(), m.pack.frequencies, m.Vector)
	}
	return encode(h, t, o)
}

func encode(h header, t *Table, o EncodeOptions) ([]byte, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	if !validBits(o.Bits) {
		return nil, fmt.Errorf("bits must be 2, 4 or 8, not %d", o.Bits)
	}
	if o.Base != nil && o.Base.Dims() != t.Dims || o.Common != nil && len(o.Common) != t.Dims {
		return nil, fmt.Errorf("the base model and the common component must have the vectors' %d dimensions", t.Dims)
	}
	text := strings.Join(t.Words, "\n") + "\n"
	h.Version, h.Bits, h.Dims = version, uint16(o.Bits), uint32(t.Dims)
	h.Words, h.Vectors, h.TextBytes = uint32(len(t.Words)), uint32(len(t.Vectors)/t.Dims), uint32(len(text))
	if h.bodyBytes() > MaxFileBytes {
		return nil, fmt.Errorf("the model would be over %d MB: keep fewer words, dimensions or bits", MaxFileBytes>>20)
	}

	frequencies := t.frequencies()
	if o.Common == nil {
		o.Common = meanDirection(t.Dims, frequencies, func(i int, dst []float32) { copy(dst, t.Row(i)) })
	}
	scales, codes := make([]float32, h.Vectors), make([]byte, int(h.Vectors)*h.rowBytes())
	for i := range scales {
		scales[i] = quantize(codes[i*h.rowBytes():], t.Row(i), o.Bits)
	}
	h.Space = crc32.ChecksumIEEE(codes)
	if o.Base != nil {
		h.Space = o.Base.head.Space
	}
	common, err := binary.Append(nil, binary.LittleEndian, unit(o.Common))
	if err != nil {
		return nil, err
	}
	data, err := seal(h, slices.Concat(common, []byte(text), newHalves(frequencies), newHalves(scales), codes))
	if err != nil {
		return nil, err
	}
	if _, err := decode(data); err != nil {
		return nil, fmt.Errorf("the result would not open: %w", err)
	}
	return data, nil
}

// seal compresses a body, and puts the finished header in front of it.
func seal(h header, body []byte) ([]byte, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderConcurrency(1),
		zstd.WithAllLitEntropyCompression(true), zstd.WithEncoderCRC(false))
	if err != nil {
		return nil, err
	}
	data := encoder.EncodeAll(body, make([]byte, headerSize))
	h.Size = uint32(len(data))
	if _, err := binary.Encode(data, binary.LittleEndian, h); err != nil {
		return nil, err
	}
	binary.LittleEndian.PutUint32(data[checksumAt:], checksum(data))
	return data, nil
}

// meanDirection is the expected SIF vector of running text.
func meanDirection(dims int, frequencies []float32, vector func(i int, dst []float32)) []float32 {
	const a = 0.001
	mean, v := make([]float32, dims), make([]float32, dims)
	for i, p := range frequencies {
		vector(i, v)
		kernel.Axpy(p*a/(a+p), v, mean)
	}
	return mean
}

func unit(v []float32) []float32 {
	var squares float64
	for _, x := range v {
		squares += float64(float64(x) * float64(x))
	}
	scaled := make([]float32, len(v))
	if squares > 0 {
		for i, x := range v {
			scaled[i] = float32(float64(x) / math.Sqrt(squares))
		}
	}
	return scaled
}
