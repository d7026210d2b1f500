package weights

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"testing"
)

func sample() *File {
	return &File{Kind: "auto", Tensors: []Tensor{{Name: "w", Rows: 2, Cols: 2, Inputs: []string{"a", "b"}, Data: []float32{1, -2.5, 0, 0.125}}}}
}

func TestRoundTrip(t *testing.T) {
	f, err := Decode(sample().Encode())
	if err != nil {
		t.Fatal(err)
	}
	w, err := f.Tensor("w", 2, 0)
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
	if err != nil || f.Kind != "auto" || w.Inputs[1] != "b" || !slices.EqualFunc(w.Data, sample().Tensors[0].Data, near) {
		t.Errorf("%+v, %v", f, err)
	}
	if _, err := f.Tensor("w", 3, 2); err == nil {
		t.Error("a tensor of the wrong size was returned")
	}
}

func TestDamageIsRefusedByCause(t *testing.T) {
	good := sample().Encode()
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1
		for _, data := range [][]byte{good[:i], flipped} {
			if _, err := Decode(data); err == nil {
				t.Fatalf("damage at byte %d was not noticed", i)
			}
		}
	}
	later := slices.Clone(good)
	later[len(magic)] = 2
	for want, data := range map[string][]byte{"version 2": later, "not a weights file": []byte("<!doctype html>"), "cut short": good[:40]} {
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	good := sample().Encode()
	f.Add(good[:len(good)-4])
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Decode(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
		if err != nil {
			return
		}
		for _, tensor := range file.Tensors {
			if len(tensor.Data) != tensor.Rows*tensor.Cols || slices.ContainsFunc(tensor.Data, func(x float32) bool { return !(math.Abs(float64(x)) <= 1<<15) }) {
				t.Fatalf("bad tensor %+v", tensor)
			}
		}
	})
}
