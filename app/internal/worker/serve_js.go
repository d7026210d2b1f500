package worker

import (
	"context"
	"syscall/js"
	"time"

	"github.com/pith/pith/app/wire"
)

// How long a handler may compute before messages get a turn, and how often it may report progress.
const slice = 40 * time.Millisecond

// Serve answers the page's calls through web/static/worker.js. It never returns.
func Serve(handlers Handlers) {
	js.Global().Get("pithWorker").Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go answer(handlers, args[0])
		return nil
	}))
	select {}
}

func answer(handlers Handlers, request js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	onCancel := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer onCancel.Release()
	request.Set("onCancel", onCancel)

	var reported time.Time
	call := &Call{
		Args: []byte(request.Get("json").String()),
		Load: func(f wire.File) ([]byte, error) {
			data, err := wire.Await(request.Call("ask", f.Key))
			return wire.FromJS(data), err
		},
		ScriptURL: func(name string) (string, error) {
			url, err := wire.Await(request.Call("ask", "script:"+name))
			return string(wire.FromJS(url)), err
		},
		Progress: func(done float64) {
			if done >= 1 || time.Since(reported) > slice {
				reported = time.Now()
				request.Call("progress", done)
			}
		},
	}
	value, data, failure := handlers.Answer(&yielding{ctx, time.Now()}, request.Get("op").String(), call)
	if failure != nil {
		request.Call("fail", string(failure.Code), failure.Message)
		return
	}
	request.Call("reply", string(value), wire.ToJS(data))
}

// yielding is a context whose Err lets the event loop run, so that a cancellation can arrive.
type yielding struct {
	context.Context
	since time.Time
}

func (y *yielding) Err() error {
	if time.Since(y.since) > slice {
		_, _ = wire.Await(js.Global().Get("pithWorker").Call("pause")) // it never rejects
		y.since = time.Now()
	}
	return y.Context.Err()
}
