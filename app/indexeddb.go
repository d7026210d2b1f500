//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"github.com/pith/pith/app/wire"
)

const databaseName, recordsName = "pith", "records"

var errFull = errors.New("the browser’s storage is full")

// A database is a saved.Store in IndexedDB.
type database struct{ db js.Value }

func openDatabase() (_ *database, err error) {
	const patienceMilliseconds = 5000 // some browsers leave a blocked request unanswered
	defer catch(&err)
	factory := window.Get("Reflect").Call("get", window, "indexedDB") // a getter that throws cannot be caught otherwise
	if !factory.Truthy() {
		return nil, errors.ErrUnsupported
	}
	request := factory.Call("open", databaseName, 1)
	listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", recordsName) })
	if _, err := promise(func(resolve, reject js.Value) {
		request.Set("onsuccess", resolve)
		request.Set("onerror", reject)
		window.Call("setTimeout", reject, patienceMilliseconds)
	}); err != nil {
		return nil, err
	}
	db := request.Get("result")
	listen(db, "versionchange", func(js.Value) { db.Call("close") })
	return &database{db}, nil
}

// transact makes requests in one transaction, and blocks until it has ended.
func (d *database) transact(mode string, request func(records js.Value)) (err error) {
	defer func() {
		if thrown := (js.Error{}); errors.As(err, &thrown) && text(thrown.Get("name")) == "QuotaExceededError" {
			err = errFull
		}
	}()
	defer catch(&err)
	transaction := d.db.Call("transaction", recordsName, mode)
	ended := false
	defer func() {
		if !ended {
			transaction.Call("abort") // a request threw, and those before it must not take effect
		}
	}()
	request(transaction.Call("objectStore", recordsName))
	// Without this a write would wait for the page, which may be closing.
	transaction.Call("commit")
	ended = true
	_, _ = promise(func(resolve, _ js.Value) { // the transaction has the error
		transaction.Set("oncomplete", resolve)
		transaction.Set("onabort", resolve)
	})
	if cause := transaction.Get("error"); cause.Truthy() {
		return js.Error{Value: cause}
	}
	return nil
}

func (d *database) Keys() ([]string, error) {
	var request js.Value
	if err := d.transact("readonly", func(records js.Value) { request = records.Call("getAllKeys") }); err != nil {
		return nil, err
	}
	var keys []string
	for _, key := range items(request.Get("result")) {
		keys = append(keys, text(key))
	}
	return keys, nil
}

func (d *database) Get(key string) ([]byte, error) {
	var request js.Value
	if err := d.transact("readonly", func(records js.Value) { request = records.Call("get", key) }); err != nil {
		return nil, err
	}
	return wire.FromJS(request.Get("result")), nil
}

func (d *database) Write(remove []string, add map[string][]byte) error {
	return d.transact("readwrite", func(records js.Value) {
		for _, prefix := range remove {
			records.Call("delete", window.Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff"))
		}
		for key, value := range add {
			records.Call("put", wire.ToJS(value), key)
		}
	})
}
