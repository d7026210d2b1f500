package vectors

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pith/pith/internal/unpack"
)

const maxLineBytes = 1 << 20

// Read reads word2vec (text or binary), GloVe or fastText .vec vectors, plain or
// compressed, and stops after limit words if that is above zero.
//
// Words are lower-cased, and the first spelling wins. It also returns how many
// entries it skipped: later spellings, and tokens that Pith could never look
// up, as they hold white space or are not UTF-8.
func Read(r io.Reader, limit int) (t *Table, skipped int, err error) {
	plain, err := unpack.Reader(r)
	if err != nil {
		return nil, 0, err
	}
	defer plain.Close()
	r = transform.NewReader(plain, textunicode.BOMOverride(transform.Nop))
	in := &tableReader{Reader: bufio.NewReaderSize(r, maxLineBytes), limit: limit, seen: map[string]bool{}}
	if err := in.read(); errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, 0, errors.New("the compressed file is cut short")
	} else if err != nil {
		return nil, 0, err
	}
	if len(in.table.Words) == 0 {
		return nil, 0, errors.New("the file holds no word vectors")
	}
	return &in.table, in.skipped, nil
}

type tableReader struct {
	*bufio.Reader
	table    Table
	seen     map[string]bool
	limit    int
	promised int // entries, by the header if there is one
	skipped  int
	line     int
}

func (r *tableReader) read() error {
	first, err := r.fields()
	if err != nil || first == nil {
		return err
	}
	if !r.readHeader(first) {
		if r.table.Dims = trailingNumbers(first); r.table.Dims == 0 {
			return fmt.Errorf("line %d is neither a word with its vector nor a header of two numbers: expected a word2vec, GloVe or fastText .vec file", r.line)
		}
	} else {
		first = nil
	}
	if r.table.Dims > maxDims {
		return fmt.Errorf("the vectors have %d dimensions, and the limit is %d", r.table.Dims, maxDims)
	}
	if first == nil && r.isBinary() {
		err = r.readBinary()
	} else {
		err = r.readText(first)
	}
	if err == nil && !r.full() && r.entries() < r.promised {
		err = fmt.Errorf("the file is cut short: it has %d of the %d words that its header promises", r.entries(), r.promised)
	}
	return err
}

func (r *tableReader) entries() int { return len(r.table.Words) + r.skipped }
func (r *tableReader) full() bool   { return r.limit > 0 && len(r.table.Words) >= r.limit }

// fields splits the next line that is not empty. It returns nil at the end.
// Only ASCII white space separates: a token may be a no-break space.
func (r *tableReader) fields() ([]string, error) {
	for {
		line, err := r.ReadSlice('\n')
		r.line++
		if errors.Is(err, bufio.ErrBufferFull) {
			return nil, fmt.Errorf("line %d is over %d MB long: this is not a word-vector file", r.line, maxLineBytes>>20)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if bytes.ContainsRune(bytes.TrimSpace(line), '\r') {
			return nil, fmt.Errorf("line %d holds a lone carriage return: save the file with LF or CRLF line ends", r.line)
		}
		fields := strings.FieldsFunc(string(line), func(c rune) bool { return c == ' ' || c >= '\t' && c <= '\r' })
		if len(fields) > 0 {
			return fields, nil
		}
		if errors.Is(err, io.EOF) {
			return nil, nil
		}
	}
}

func (r *tableReader) readHeader(fields []string) bool {
	if len(fields) != 2 {
		return false
	}
	words, wordsErr := strconv.Atoi(fields[0])
	dims, dimsErr := strconv.Atoi(fields[1])
	if wordsErr != nil || dimsErr != nil || words < 0 || dims < 1 {
		return false
	}
	r.promised, r.table.Dims = words, dims
	return true
}

// trailingNumbers counts the numbers that end a line, leaving one field for the word.
func trailingNumbers(fields []string) int {
	n := 0
	for ; n < len(fields)-1; n++ {
		if _, err := strconv.ParseFloat(fields[len(fields)-1-n], 64); err != nil {
			break
		}
	}
	return n
}

// isBinary looks at the first entries. A line that ends in numbers is text,
// whatever its word. Otherwise raw floats betray themselves by a control
// character, by broken UTF-8 or, in a tiny file, by their exact length.
func (r *tableReader) isBinary() bool {
	ahead, _ := r.Peek(64 << 10) // a short file is fine
	line, _, _ := bytes.Cut(bytes.TrimSpace(ahead), []byte("\n"))
	if trailingNumbers(strings.Fields(string(line))) >= min(r.table.Dims, 2) {
		return false
	}
	_, numbers, _ := bytes.Cut(line, []byte(" "))
	return len(numbers) == 4*r.table.Dims ||
		bytes.ContainsFunc(ahead[:min(len(ahead), 1024)], func(c rune) bool { return c == utf8.RuneError || c < '\t' })
}

func (r *tableReader) readText(fields []string) (err error) {
	vector := make([]float32, r.table.Dims)
	for ; !r.full(); fields = nil {
		if fields == nil {
			if fields, err = r.fields(); fields == nil {
				return err
			}
		}
		tokens := len(fields) - len(vector)
		// A token may hold spaces, but one that ends in a decimal number is a row that is too long.
		if tokens < 1 || trailingNumbers(fields[:tokens]) > 0 && (r.entries() < 2 || strings.Contains(fields[tokens-1], ".")) {
			return fmt.Errorf("line %d should have a word and %d numbers, but has %d fields", r.line, len(vector), len(fields))
		}
		for i, field := range fields[tokens:] {
			x, err := strconv.ParseFloat(field, 32)
			if err != nil {
				return fmt.Errorf("line %d: %.40q is not a number such as -0.25", r.line, field)
			}
			vector[i] = float32(x)
		}
		if err := r.add(strings.Join(fields[:tokens], " "), vector); err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	return nil
}

func (r *tableReader) readBinary() error {
	vector, raw := make([]float32, r.table.Dims), make([]byte, 4*r.table.Dims)
	for !r.full() && r.entries() < r.promised {
		token, err := r.ReadSlice(' ')
		// Some writers end each vector with a line feed, and some do not.
		word := strings.TrimSuffix(strings.TrimLeft(string(token), "\n"), " ")
		if err == nil {
			_, err = io.ReadFull(r, raw)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil // read reports the shortfall
		}
		if err == nil {
			for i := range vector {
				vector[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
			}
			err = r.add(word, vector)
		}
		if err != nil {
			return fmt.Errorf("entry %d: %w", r.entries()+1, err)
		}
	}
	return nil
}

func (r *tableReader) add(token string, vector []float32) error {
	if !inRange(vector) {
		return fmt.Errorf("the vector of %.40q has a component that is not a number or is above %g", token, maxComponent)
	}
	word := strings.ToLower(token)
	if word == "" || r.seen[word] || !utf8.ValidString(token) || strings.ContainsFunc(word, unicode.IsSpace) {
		r.skipped++
		return nil
	}
	word = strings.Clone(word) // or it would hold on to its whole line
	r.seen[word] = true
	r.table.Words = append(r.table.Words, word)
	r.table.Vectors = append(r.table.Vectors, vector...)
	return nil
}
