package vectors

import (
	"errors"
	"fmt"
)

// ErrOtherBase is Apply's error for a pack that was made from an unrelated model.
var ErrOtherBase = errors.New("the pack is for another base model")

// An overlay joins a pack's words to its base's. They are matched by spelling,
// never by number, so that a pack outlives changes to the base's vocabulary.
type overlay struct {
	*file
	rows        []int32   // by word number: the pack's row, or -1 for the base's vector
	ids         []int32   // by pack row with a vector: the word number
	frequencies []float32 // by word number
}

// Apply opens a pack over m, in place of any pack that m already has. The pack
// may have been made from another edition of m, as long as the two share a
// Space. If data is a whole model, Apply returns that model, so one call opens
// whatever a user names.
func (m *Model) Apply(data []byte) (*Model, error) {
	f, err := decode(data)
	if err != nil {
		return nil, err
	}
	if !f.isPack() {
		return &Model{file: f}, nil
	}
	if f.head.Space != m.head.Space || f.head.Dims != m.head.Dims {
		return nil, fmt.Errorf("%w: it was made from the one with checksum %s, and this one's is %s",
			ErrOtherBase, checksumName(f.head.Base), checksumName(m.head.Checksum))
	}
	return &Model{file: m.file, pack: newOverlay(m.file, f)}, nil
}

// PackTable returns what EncodePack was given for m's pack, as it was stored.
// The table is empty if m has no pack.
func (m *Model) PackTable() (t *Table, mix float64) {
	t = &Table{Dims: m.Dims()}
	if m.pack == nil {
		return t, 0
	}
	t.Vectors = make([]float32, len(m.pack.ids)*t.Dims)
	for row := range int(m.pack.head.Words) {
		t.Words, t.Counts = append(t.Words, m.pack.words.at(row)), append(t.Counts, float64(m.pack.counts.at(row)))
		if row < len(m.pack.ids) {
			m.pack.vector(row, t.Row(row))
		}
	}
	return t, float64(m.pack.head.Mix)
}

func newOverlay(base, pack *file) *overlay {
	known, mix := int(base.head.Words), pack.head.Mix
	o := &overlay{
		file:        pack,
		rows:        make([]int32, known),
		ids:         make([]int32, pack.head.Vectors),
		frequencies: make([]float32, known),
	}
	for i := range known {
		o.rows[i] = -1
		o.frequencies[i] = (1 - mix) * base.counts.at(i)
	}
	for row := range int(pack.head.Words) {
		id, ok := base.words.find(pack.words.at(row))
		if row < len(o.ids) {
			if !ok {
				id, ok = len(o.rows), true
				o.rows, o.frequencies = append(o.rows, 0), append(o.frequencies, 0)
			}
			o.rows[id], o.ids[row] = int32(row), int32(id)
		}
		if ok {
			o.frequencies[id] += float32(mix * pack.counts.at(row)) // the conversion forbids fusing
		}
	}
	return o
}
