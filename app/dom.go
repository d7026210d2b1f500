//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/pith/pith/app/wire"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

func byID(id string) js.Value { return document.Call("getElementById", id) }

// listen adds a handler for the life of the page. It runs during the event and causes no rendering.
func listen(target js.Value, event string, handle func(e js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}

// text returns a JavaScript string, and "" for any other value.
func text(v js.Value) string {
	if v.Type() != js.TypeString {
		return ""
	}
	return v.String()
}

func items(list js.Value) []js.Value {
	values := make([]js.Value, list.Length())
	for i := range values {
		values[i] = list.Index(i)
	}
	return values
}

func isCommand(e js.Value) bool { return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() }

func setValue(id, value string) {
	if field := byID(id); field.Truthy() && field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// catch turns what JavaScript throws, which reaches Go as a panic, into an error. Defer it.
func catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case js.Error:
		*err = r
	default:
		panic(r)
	}
}

func newPromise() (pending, resolve, reject js.Value) {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve, reject = args[0], args[1]
		return nil
	})
	defer executor.Release()
	pending = window.Get("Promise").New(executor)
	return pending, resolve, reject
}

// promise blocks until start has resolved or rejected a new promise.
func promise(start func(resolve, reject js.Value)) (value js.Value, err error) {
	defer catch(&err)
	pending, resolve, reject := newPromise()
	start(resolve, reject)
	return wire.Await(pending)
}

// download has the browser save data as a file.
func download(name, mediaType string, data []byte) {
	const keepMilliseconds = 60_000
	urls := window.Get("URL")
	url := urls.Call("createObjectURL", window.Get("Blob").New([]any{wire.ToJS(data)}, map[string]any{"type": mediaType}))
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL"), keepMilliseconds, url)
}

// copyText blocks until the text is on the clipboard, and reports whether the browser allowed that.
func copyText(content string) bool {
	if clipboard := window.Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if _, err := wire.Await(clipboard.Call("writeText", content)); err == nil {
			return true
		}
	}
	// Pages on plain HTTP, and frames without the permission, have only the older way.
	fill := js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", content)
		args[0].Call("preventDefault")
		return nil
	})
	defer fill.Release()
	document.Call("addEventListener", "copy", fill)
	defer document.Call("removeEventListener", "copy", fill)
	return document.Call("execCommand", "copy").Bool()
}
