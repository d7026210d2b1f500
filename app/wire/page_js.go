package wire

import (
	"context"
	"syscall/js"
)

// host is what web/static/loader.js offers to Go.
func host() js.Value { return js.Global().Get("pithHost") }

// Dropped returns the array in which the page gathers dropped files, as Files, and folders, as their
// entries. The caller empties it.
func Dropped() js.Value { return host().Get("dropped") }

func siteJSON() string { return host().Get("site").String() }

func applyUpdate() { host().Call("applyUpdate") }

func watchOffline(f func(state string)) {
	host().Call("watchOffline", js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0].String())
		return nil
	}))
}

func downloadEverything(ctx context.Context, progress func(Progress)) error {
	_, err := run(ctx, "downloadEverything", map[string]any{}, progress)
	return err
}

func send(ctx context.Context, r Request, args string) (reply string, data []byte, err error) {
	file := js.FuncOf(func(_ js.Value, key []js.Value) any {
		for _, f := range r.Files {
			if f.data != nil && f.Key == key[0].String() {
				return ToJS(f.data())
			}
		}
		return nil
	})
	defer file.Release()
	request := map[string]any{"worker": string(r.Worker), "op": r.Op, "json": args, "file": file}
	v, err := run(ctx, "call", request, r.Progress)
	if err != nil {
		return "", nil, err
	}
	return v.Get("json").String(), FromJS(v.Get("data")), nil
}

// run calls a method of the host with a request, to which it adds a signal and a progress callback.
// The host settles at once on an abort, and calls nothing back after that.
func run(ctx context.Context, method string, request map[string]any, progress func(Progress)) (js.Value, error) {
	if err := ctx.Err(); err != nil {
		return js.Undefined(), err
	}
	report := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if progress != nil {
			progress(Progress{Part: args[0].Get("part").String(), Done: args[0].Get("done").Float()})
		}
		return nil
	})
	defer report.Release()
	abort := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { abort.Call("abort") })()
	request["signal"], request["onProgress"] = abort.Get("signal"), report
	v, err := Await(host().Call(method, request))
	if ctx.Err() != nil {
		return js.Undefined(), ctx.Err()
	}
	return v, err
}
