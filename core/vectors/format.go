package vectors

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"unicode/utf8"

	"github.com/klauspost/compress/zstd"
)

// MaxFileBytes limits a model or pack, both as a file and once decompressed.
const MaxFileBytes = 512 << 20

const (
	modelMagic = "PITHVECS"
	packMagic  = "PITHPACK"
	version    = 1
	headerSize = 48
	checksumAt = 16
	maxDims    = 2048
)

// A header starts every model and pack; docs/formats.md describes the fields.
type header struct {
	Magic     [8]byte
	Version   uint16
	Bits      uint16
	Size      uint32
	Checksum  uint32
	Dims      uint32
	Words     uint32
	Vectors   uint32
	TextBytes uint32
	Space     uint32
	Base      uint32
	Mix       float32
}

// A file is a decompressed model or pack. Its vectors stay quantized.
type file struct {
	head   header
	common []float32
	words  vocabulary
	counts halves // frequencies
	scales halves
	codes  []byte
}

var errMalformed = errors.New("the model is corrupt: its contents do not match its header")

func (f *file) isPack() bool { return string(f.head.Magic[:]) == packMagic }

func (h *header) rowBytes() int { return int(h.Dims*uint32(h.Bits)+7) / 8 }

func (h *header) bodyBytes() int64 {
	return 4*int64(h.Dims) + int64(h.TextBytes) + 2*int64(h.Words) + int64(2+h.rowBytes())*int64(h.Vectors)
}

// checksum covers every byte of a file but its own.
func checksum(data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(data[:checksumAt]), crc32.IEEETable, data[checksumAt+4:])
}

func decode(data []byte) (*file, error) {
	f := new(file)
	if err := f.head.read(data); err != nil {
		return nil, err
	}
	if err := f.check(); err != nil {
		return nil, err
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderLowmem(true))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	size := int(f.head.bodyBytes())
	body, err := decoder.DecodeAll(data[headerSize:], make([]byte, 0, size))
	if err != nil || len(body) != size || !f.split(body) {
		return nil, errMalformed
	}
	return f, nil
}

// read parses the header, and tells the ways in which a file goes wrong apart.
func (h *header) read(data []byte) error {
	magic := data[:min(len(data), len(modelMagic))]
	switch {
	case len(data) == 0:
		return errors.New("the model file is empty")
	case looksLikeHTML(data):
		return errors.New("this is an HTML page, not a model")
	case !bytes.HasPrefix([]byte(modelMagic), magic) && !bytes.HasPrefix([]byte(packMagic), magic):
		return errors.New(`this is not a Pith model or pack ("pith model pack" converts word2vec, GloVe and fastText files)`)
	case len(data) > MaxFileBytes:
		return fmt.Errorf("the model is too large: the limit is %d MB", MaxFileBytes>>20)
	}
	if _, err := binary.Decode(data, binary.LittleEndian, h); err != nil {
		return fmt.Errorf("the model is cut short: it ends in its header, after %d bytes", len(data))
	}
	switch {
	case h.Version != version:
		return fmt.Errorf("the model has format version %d, and this Pith reads version %d: upgrade Pith", h.Version, version)
	case int64(len(data)) < int64(h.Size):
		return fmt.Errorf("the model is cut short: it has %d of its %d bytes", len(data), h.Size)
	case len(data) != int(h.Size) || checksum(data) != h.Checksum:
		return errors.New("the model is corrupt: its checksum does not match")
	}
	return nil
}

func looksLikeHTML(data []byte) bool {
	start := bytes.ToLower(bytes.TrimLeft(data[:min(len(data), 512)], "\ufeff \t\r\n"))
	for _, opening := range []string{"<!doctype", "<html", "<head", "<!--", "<?xml"} {
		if bytes.HasPrefix(start, []byte(opening)) {
			return true
		}
	}
	return false
}

// check refuses a header that makes no sense before anything is allocated for it.
func (f *file) check() error {
	h := &f.head
	switch {
	case !validBits(int(h.Bits)), h.Dims == 0, h.Dims > maxDims, h.Words == 0, h.Words > h.TextBytes/2,
		h.Vectors > h.Words, h.Vectors < h.Words && !f.isPack(), !(h.Mix >= 0 && h.Mix <= 1):
		return errMalformed
	case h.bodyBytes() > MaxFileBytes:
		return fmt.Errorf("the model is too large: the limit is %d MB once decompressed", MaxFileBytes>>20)
	case h.bodyBytes() > 1<<20+100*int64(h.Size):
		return errors.New("the model is too large for its file: real vectors do not compress a hundredfold")
	}
	return nil
}

// split points f's sections into body, and reports whether they are sound.
func (f *file) split(body []byte) (ok bool) {
	next := func(n uint32) []byte {
		section := body[:n]
		body = body[n:]
		return section
	}
	f.common = make([]float32, f.head.Dims)
	for i := range f.common {
		f.common[i] = math.Float32frombits(binary.LittleEndian.Uint32(next(4)))
		if !(f.common[i] >= -1 && f.common[i] <= 1) {
			return false
		}
	}
	text := next(f.head.TextBytes)
	f.counts, f.scales = next(2*f.head.Words), next(2*f.head.Vectors)
	f.codes = body
	f.words, ok = newVocabulary(string(text), int(f.head.Words))
	return ok && utf8.Valid(text) && f.counts.within(1) && f.scales.within(maxScale)
}

// halves are bfloat16 numbers: the top half of a float32. All the high bytes
// come first, as they are nearly alike and so compress well.
type halves []byte

func newHalves(values []float32) halves {
	h := make(halves, 2*len(values))
	for i, v := range values {
		rounded := math.Float32bits(v) + 1<<15
		h[i], h[len(values)+i] = byte(rounded>>24), byte(rounded>>16)
	}
	return h
}

func (h halves) at(i int) float32 {
	return math.Float32frombits(uint32(h[i])<<24 | uint32(h[len(h)/2+i])<<16)
}

// within reports whether every number is from 0 to limit.
func (h halves) within(limit float32) bool {
	for i := range len(h) / 2 {
		if v := h.at(i); !(v >= 0 && v <= limit) {
			return false
		}
	}
	return true
}
