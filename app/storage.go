//go:build js && wasm

package main

import (
	"errors"
	"slices"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/internal/layout"
	"github.com/pith/pith/app/internal/saved"
)

type storageState struct {
	// store is nil where the browser blocks it.
	store       saved.Store
	keepNothing bool
	slot        *saved.Slot
	release     func()
	// others are the drafts that other tabs have left, or still hold.
	others []saved.Entry
	// channel tells the other tabs when the packs or the switch change.
	channel js.Value
	// turn counts reads and changes of the store, so that a read which a change has overtaken is dropped.
	turn int

	// key stands for the draft as it was last saved, and timer delays the saving of a long one.
	key   string
	timer *time.Timer
	// unsaved says why the draft is not being kept, and fault what else has failed.
	unsaved, fault error
}

// openStorage restores the work that this tab had, or else the newest. It blocks.
func (p *page) openStorage() {
	s := &p.storage
	db, err := openDatabase()
	if err != nil {
		s.fault = errors.New("this browser blocks storage, so your work will not outlast a reload")
		return
	}
	s.store = db
	p.takeStored(readStored(db))
	if len(s.others) == 0 {
		return
	}
	entry := s.others[max(0, slices.IndexFunc(s.others, func(e saved.Entry) bool { return e.ID == tabDraft() }))]
	d, slot, release, err := openDraft(db, entry.ID)
	if err != nil {
		s.fault = failure("Your stored work could not be opened", err)
		return
	}
	p.draft = d
	p.useSlot(slot, release)
	if d.Text == "" && len(d.Files) > 0 {
		p.source.shown = d.Files[0].ID
	}
}

// stored is what a store holds besides this tab's draft.
type stored struct {
	keepNothing bool
	drafts      []saved.Entry
	packs       []saved.Pack
	err         error
}

func readStored(store saved.Store) stored {
	var s stored
	var errs [3]error
	s.keepNothing, errs[0] = saved.KeepsNothing(store)
	s.drafts, errs[1] = saved.Drafts(store)
	s.packs, errs[2] = saved.Packs(store)
	s.err = errors.Join(errs[:]...)
	return s
}

func (p *page) takeStored(all stored) {
	s := &p.storage
	if all.keepNothing != s.keepNothing {
		p.switchStorage(all.keepNothing)
	} else if !s.keepNothing {
		p.takePacks(all.packs)
	}
	s.others = slices.DeleteFunc(all.drafts, func(e saved.Entry) bool { return s.slot != nil && e.ID == s.slot.ID })
	if all.err != nil {
		s.fault = failure("Some stored work could not be opened, and is left as it is", all.err)
	}
}

// refreshStorage looks at what other tabs have done.
func (p *page) refreshStorage() {
	s := &p.storage
	if s.store == nil {
		return
	}
	s.turn++
	turn := s.turn
	go func() {
		all := readStored(s.store)
		p.update(func() {
			if turn == s.turn {
				p.takeStored(all)
			}
		})
	}()
}

// openDraft loads a draft. If another tab has it, there is no slot, and an edit saves a copy.
func openDraft(store saved.Store, id string) (d draft.Draft, slot *saved.Slot, release func(), err error) {
	release = claim(id)
	slot = &saved.Slot{Store: store, ID: id}
	if d, err = slot.Load(); release == nil {
		d.Job, slot = "", nil
	}
	return d, slot, release, err
}

// useSlot makes a slot, which may be nil, the place of the draft, and counts the draft as saved.
func (p *page) useSlot(slot *saved.Slot, release func()) {
	s := &p.storage
	if s.release != nil {
		s.release()
	}
	s.slot, s.release, s.key = slot, release, ""
	if slot != nil {
		_ = setTabDraft(slot.ID) // without it a reload opens the newest draft, which is nearly always this one
		s.others = slices.DeleteFunc(s.others, func(e saved.Entry) bool { return e.ID == slot.ID })
	}
}

// startDraftWith takes a paste, or makes room for a drop, that came before the stored work was open.
// That work stays stored.
func (p *page) startDraftWith(pasted string) {
	if !p.draft.IsBlank() {
		p.useSlot(nil, nil)
	}
	p.draft = draft.Draft{Text: pasted, Settings: p.draft.Settings}
	p.source.shown, p.storage.key = draft.Typed, "unsaved"
}

func (p *page) openOther(id string) {
	p.saveNow()
	go func() {
		d, slot, release, err := openDraft(p.storage.store, id)
		p.update(func() {
			if err != nil {
				p.storage.fault = failure("That work could not be opened", err)
				return
			}
			if p.models.onServer {
				d.Job = p.draft.Job
			}
			p.announce("", false)
			p.forgetHistory()
			p.setDraft(d)
			p.useSlot(slot, release)
			p.refreshStorage()
		})
	}()
}

func (p *page) watchStorage() {
	s := &p.storage
	s.channel = window.Get("BroadcastChannel").New(databaseName)
	listen(s.channel, "message", func(js.Value) { p.refreshStorage() })
	listen(document, "visibilitychange", func(js.Value) { p.saveNow() })
	listen(window, "beforeunload", func(js.Value) { p.saveNow() })
	p.refreshStorage()
}

// save stores the draft if it has changed: at once, or after a moment if it is long.
func (p *page) save() {
	s, d := &p.storage, &p.draft
	key := keyOf(p.edition, d.Question, d.Reference, d.Marks, d.Job, d.Settings)
	isChanged := s.key != "" && key != s.key
	if s.key = key; !isChanged || s.store == nil || s.keepNothing {
		return
	}
	if len(d.Text) <= layout.Whole {
		go p.write(*d)
	} else if s.timer == nil {
		s.timer = time.AfterFunc(time.Second, p.saveNow)
	}
}

// saveNow starts a write that was being delayed.
func (p *page) saveNow() {
	if s := &p.storage; s.timer != nil {
		s.timer.Stop()
		s.timer = nil
		go p.write(p.draft)
	}
}

// write blocks until a draft is stored, and reports whether it is.
func (p *page) write(d draft.Draft) bool {
	s := &p.storage
	if s.store == nil || s.keepNothing {
		return false
	}
	if s.slot == nil {
		slot, key := &saved.Slot{Store: s.store, ID: newID()}, s.key
		p.useSlot(slot, nil)
		s.key = key
		go func() { s.release = claim(slot.ID) }()
	}
	slot := s.slot
	err := slot.Save(d, time.Now())
	if err != nil {
		s.unsaved = failure("Your latest changes are not being kept, but all else works", err)
		p.Update()
	} else if s.unsaved != nil && slot.IsWhole() {
		s.unsaved = nil
		p.Update()
	}
	return err == nil
}

// store makes a change to what the tabs share, and tells them.
func (p *page) store(what string, change func(saved.Store) error) {
	s := &p.storage
	if s.store == nil {
		return
	}
	s.turn++
	go func() {
		err := change(s.store)
		s.channel.Call("postMessage", nil)
		p.update(func() {
			if p.refreshStorage(); err != nil {
				s.fault = failure(what, err)
			}
		})
	}()
}

// switchStorage follows the switch, whichever tab moved it.
func (p *page) switchStorage(keepNothing bool) {
	s := &p.storage
	s.keepNothing, s.others, s.unsaved = keepNothing, nil, nil
	if s.slot != nil {
		s.slot.Forget()
	}
	if !keepNothing {
		s.key = "unsaved"
	}
	for _, m := range p.models.packs {
		if m.isStored = false; !keepNothing {
			p.storePack(m)
		}
	}
}

func (p *page) keepNothing(on bool) {
	p.store("The switch could not be stored", func(store saved.Store) error { return saved.KeepNothing(store, on) })
	p.switchStorage(on)
}

func (p *page) renderStorageFault() app.UI {
	s := &p.storage
	if s.unsaved != nil {
		return notice(s.unsaved.Error()).Role("alert")
	}
	if s.fault == nil {
		return nil
	}
	return notice(s.fault.Error(), p.button("Dismiss", func() { s.fault = nil })).Role("alert")
}
