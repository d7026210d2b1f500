package saved

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/wire"
)

// An Entry describes a stored draft.
type Entry struct {
	ID    string `json:"-"`
	Title string `json:"title"`
	Blank bool   `json:"blank,omitempty"`
	// Saved is in milliseconds since 1970.
	Saved int64 `json:"saved"`
}

type draftHead struct {
	Version int `json:"version"`
	Entry
	Files []int       `json:"files,omitempty"`
	Draft draft.Draft `json:"draft"`
}

type fileHead struct {
	Name   string       `json:"name"`
	Title  string       `json:"title,omitempty"`
	Blocks []wire.Block `json:"blocks,omitempty"`
}

func draftPrefix(id string) string { return "draft/" + id + "/" }

func filePrefix(id string, file int) string {
	return draftPrefix(id) + "file/" + strconv.Itoa(file) + "/"
}

// Drafts lists the drafts that can be opened, newest first. Its error tells of any others.
func Drafts(s Store) ([]Entry, error) {
	found, err := ids(s, "draft")
	var entries []Entry
	for _, id := range found {
		head := draftHead{Entry: Entry{ID: id}}
		if failure := readHead(s, draftPrefix(id), &head); failure != nil {
			err = failure
			continue
		}
		entries = append(entries, head.Entry)
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Saved, a.Saved) })
	return entries, err
}

// DeleteDraft removes a draft with its files.
func DeleteDraft(s Store, id string) error { return s.Write([]string{draftPrefix(id)}, nil) }

// A Slot is the place of one draft. It writes only what has changed.
type Slot struct {
	Store Store
	ID    string

	// stored is what the store holds, and nil if that is not known.
	stored *draft.Draft
}

// Load reads the draft.
func (s *Slot) Load() (draft.Draft, error) {
	var head draftHead
	if err := readHead(s.Store, draftPrefix(s.ID), &head); err != nil {
		return draft.Draft{}, err
	}
	d := head.Draft
	text, err := s.Store.Get(draftPrefix(s.ID) + "text")
	d.Text = string(text)
	for _, id := range head.Files {
		text, failure := s.Store.Get(filePrefix(s.ID, id) + "text")
		if failure == nil && text == nil {
			continue // it did not fit, as the reader was told at the time
		}
		var f fileHead
		err = errors.Join(err, failure, readHead(s.Store, filePrefix(s.ID, id), &f))
		if !fits(f.Blocks, len(text)) {
			err = errors.New("it is damaged: the layout of " + f.Name + " does not fit its text")
		}
		d.Add(draft.File{ID: id, Document: wire.Document{Name: f.Name, Title: f.Title, Text: string(text), Blocks: f.Blocks}})
	}
	if err != nil {
		return draft.Draft{}, err
	}
	s.stored = &d
	return d, nil
}

// fits guards the views, which a bad offset would otherwise stop at every start.
func fits(blocks []wire.Block, size int) bool {
	at := 0
	for _, b := range blocks {
		if b.Start < at || b.End < b.Start {
			return false
		}
		at = b.End
	}
	return at <= size
}

// Forget makes the next Save write everything.
func (s *Slot) Forget() { s.stored = nil }

// Save stores d. It may be called again before it returns, so that the last words typed before a
// reload never wait for an earlier write.
func (s *Slot) Save(d draft.Draft, now time.Time) error {
	prefix := draftPrefix(s.ID)
	head := draftHead{Version: version, Entry: Entry{Title: d.Title(), Blank: d.IsBlank(), Saved: now.UnixMilli()}, Draft: d}
	var remove []string
	add := map[string][]byte{}
	if s.stored == nil {
		remove, s.stored = []string{prefix}, &draft.Draft{}
	}
	if d.Text != s.stored.Text {
		add[prefix+"text"] = []byte(d.Text)
	}
	gone := map[int]bool{}
	for _, f := range s.stored.Files {
		gone[f.ID] = true
	}
	for _, f := range d.Files {
		head.Files = append(head.Files, f.ID)
		if !gone[f.ID] {
			add[filePrefix(s.ID, f.ID)+"head"] = encode(fileHead{f.Name, f.Title, f.Blocks})
			add[filePrefix(s.ID, f.ID)+"text"] = []byte(f.Text)
		}
		delete(gone, f.ID)
	}
	for id := range gone {
		remove = append(remove, filePrefix(s.ID, id))
	}
	add[prefix+"head"] = encode(head)
	s.stored = &d
	err := s.Store.Write(remove, add)
	if err != nil {
		s.Forget()
	}
	return err
}

// IsWhole reports whether the store is known to hold the whole draft.
func (s *Slot) IsWhole() bool { return s.stored != nil }
