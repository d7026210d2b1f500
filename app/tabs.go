//go:build js && wasm

package main

import (
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"
)

// Each tab writes to a draft of its own, and holds a lock on it for as long as it lives.

const tabKey = "pith-draft"

// newID returns an ID that sorts by age.
func newID() string {
	return strconv.FormatInt(time.Now().UnixMilli(), 36) + strconv.FormatUint(uint64(rand.Uint32()), 36)
}

// tabDraft returns the draft that this tab had before a reload.
func tabDraft() string { return text(window.Get("sessionStorage").Call("getItem", tabKey)) }

func setTabDraft(id string) (err error) {
	defer catch(&err)
	window.Get("sessionStorage").Call("setItem", tabKey, id)
	return nil
}

// claim returns a way to give a draft up again, or nil if another tab has it. It blocks.
func claim(id string) (release func()) {
	held, unlock, _ := newPromise()
	lock, err := promise(func(resolve, reject js.Value) {
		locks := window.Get("navigator").Get("locks")
		if !locks.Truthy() {
			reject.Invoke("no locks")
			return
		}
		var hold js.Func
		hold = js.FuncOf(func(_ js.Value, lock []js.Value) any {
			defer hold.Release()
			resolve.Invoke(lock[0])
			if !lock[0].Truthy() {
				return nil
			}
			return held
		})
		locks.Call("request", tabKey+"/"+id, map[string]any{"ifAvailable": true}, hold).Call("catch", reject)
	})
	switch {
	case err != nil && id == tabDraft():
		// Plain HTTP has no locks, so there a tab trusts only the draft that it made itself.
		return func() {}
	case err != nil || !lock.Truthy():
		return nil
	}
	return func() { unlock.Invoke() }
}
