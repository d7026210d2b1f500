package vectors

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strconv"
)

// WriteText writes the table in word2vec's text format, which is also fastText's .vec.
func (t *Table) WriteText(w io.Writer) error {
	return t.write(w, func(line []byte, x float32) []byte {
		return append(strconv.AppendFloat(line, float64(x), 'g', -1, 32), ' ')
	})
}

// WriteBinary writes the table in word2vec's binary format.
func (t *Table) WriteBinary(w io.Writer) error {
	return t.write(w, func(line []byte, x float32) []byte {
		return binary.LittleEndian.AppendUint32(line, math.Float32bits(x))
	})
}

func (t *Table) write(w io.Writer, appendNumber func(line []byte, x float32) []byte) error {
	out := bufio.NewWriter(w)
	if _, err := fmt.Fprintln(out, len(t.Words), t.Dims); err != nil {
		return err
	}
	var line []byte
	for i, word := range t.Words {
		line = append(append(line[:0], word...), ' ')
		for _, x := range t.Row(i) {
			line = appendNumber(line, x)
		}
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}
