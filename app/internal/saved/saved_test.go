package saved

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/wire"
)

type memory struct {
	values map[string]string
	// written lists the keys of the last write, which fails if the store is full.
	written []string
	full    bool
}

func (m *memory) Keys() ([]string, error) { return slices.Sorted(maps.Keys(m.values)), nil }

func (m *memory) Get(key string) ([]byte, error) {
	if value, ok := m.values[key]; ok {
		return []byte(value), nil
	}
	return nil, nil
}

func (m *memory) Write(remove []string, add map[string][]byte) error {
	if m.written = slices.Sorted(maps.Keys(add)); m.full {
		return errors.New("full")
	}
	for _, prefix := range remove {
		maps.DeleteFunc(m.values, func(key, _ string) bool { return strings.HasPrefix(key, prefix) })
	}
	for key, value := range add {
		m.values[key] = string(value)
	}
	return nil
}

// firstVersion returns a store as version 1 wrote it. The file must never change.
func firstVersion(t *testing.T) *memory {
	t.Helper()
	m := &memory{}
	data, err := os.ReadFile("testdata/v1.json")
	if err := errors.Join(err, json.Unmarshal(data, &m.values)); err != nil {
		t.Fatal(err)
	}
	return m
}

var (
	then = time.UnixMilli(1700000000000)
	pack = Pack{"p1", "Rivers", []byte("the bytes of a pack")}
	work = draft.Draft{
		Text: "Café shut early. Buses run late.", Question: "why", Reference: "It shut.", Job: "j1",
		Marks: []draft.Mark{{Start: 18, End: 33, Text: "Buses run late.", Struck: true}},
		Files: []draft.File{{ID: 1700000000123, Document: wire.Document{
			Name: "a.pdf", Title: "Tides", Text: "Tides turn.", Blocks: []wire.Block{{Kind: wire.KindParagraph, End: 11, Page: 2, Continues: true}},
		}}},
		Settings: draft.Settings{Words: 60, Method: "mmr", Embedding: "sif", Similarity: "wmd", Model: "p1", Each: true, Grouped: true, Compared: []string{"lead"}},
	}
)

func want[T any](t *testing.T, got T, err error, want T) {
	t.Helper()
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestFirstVersionOpensWhole(t *testing.T) {
	m := firstVersion(t)
	entries, err := Drafts(m)
	want(t, entries, err, []Entry{{ID: "k1", Title: work.Title(), Saved: then.UnixMilli()}})
	d, err := (&Slot{Store: m, ID: "k1"}).Load()
	want(t, d, err, work)
	packs, err := Packs(m)
	want(t, packs, err, []Pack{pack})
}

func TestWritesFirstVersion(t *testing.T) {
	m := &memory{values: map[string]string{}}
	err := errors.Join((&Slot{Store: m, ID: "k1"}).Save(work, then), SavePack(m, pack))
	want(t, m.values, err, firstVersion(t).values)
}

func TestSaveWritesWhatChanged(t *testing.T) {
	m := firstVersion(t)
	slot := &Slot{Store: m, ID: "k1"}
	d, _ := slot.Load()
	d.Question = "how"
	err := slot.Save(d, then)
	want(t, m.written, err, []string{"draft/k1/head"})

	m.full, d.Text = true, "New."
	if slot.Save(d, then) == nil || slot.IsWhole() {
		t.Error("a failed write counts as stored")
	}
	m.full = false
	err = slot.Save(d, then)
	again, _ := (&Slot{Store: m, ID: "k1"}).Load()
	want(t, again, err, d)

	d.Clear()
	err = slot.Save(d, then)
	for key, value := range m.values {
		if err != nil || strings.Contains(value, "Tides") || strings.Contains(value, "Buses") || strings.Contains(value, "New") {
			t.Errorf("after Clear, %s holds %q (%v)", key, value, err)
		}
	}
}

func TestOtherRecordsAreLeftAlone(t *testing.T) {
	m := firstVersion(t)
	m.values["draft/k2/head"] = `{"version":2,"files":"of another shape"}`
	m.values["pack/p2/head"] = `{"version":1,"na`
	if entries, err := Drafts(m); len(entries) != 1 || !errors.Is(err, ErrNewer) {
		t.Errorf("got %v, %v", entries, err)
	}
	if packs, err := Packs(m); len(packs) != 1 || err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v, %v", packs, err)
	}
}

func TestACutFileIsRefused(t *testing.T) {
	m := firstVersion(t)
	m.values["draft/k1/file/1700000000123/text"] = "Tid"
	if _, err := (&Slot{Store: m, ID: "k1"}).Load(); err == nil || !strings.Contains(err.Error(), "a.pdf") {
		t.Errorf("got %v", err)
	}
}

func TestKeepNothing(t *testing.T) {
	m := firstVersion(t)
	err := KeepNothing(m, true)
	want(t, m.values, err, map[string]string{"keep-nothing/": "\x01"})
	on, err := KeepsNothing(m)
	want(t, on, err, true)
}
