// Package worker is the side of the wire that runs in a Web Worker.
// Only Serve needs a browser, so handlers are tested natively.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/pith/pith/app/wire"
)

// A Call is one request from the page.
type Call struct {
	// Args is the JSON of the request's arguments.
	Args []byte
	// Load asks the page for a file's bytes.
	Load func(wire.File) ([]byte, error)
	// ScriptURL has the page store one of the site's scripts for offline use, and returns an address to import it from.
	// Its name is the script's path under web/static.
	ScriptURL func(name string) (string, error)
	// Progress reports from 0 to 1. It is cheap enough for an inner loop.
	Progress func(done float64)
}

// A Reply is a handler's answer. Value crosses as JSON and Data as it is; either may be nil.
type Reply struct {
	Value any
	Data  []byte
}

// A Handler answers one operation, in a goroutine of its own.
//
// A worker sees no message while it computes, so long loops must call Err on this very context,
// which now and then lets the event loop run. The page replaces a worker that stays silent.
// An error reaches the page as wire.CodeInput unless it is a *wire.Error.
type Handler func(ctx context.Context, call *Call) (Reply, error)

// Handle makes a Handler of a function that takes its arguments decoded.
func Handle[Args any](f func(context.Context, *Call, Args) (Reply, error)) Handler {
	return func(ctx context.Context, call *Call) (Reply, error) {
		var args Args
		if err := json.Unmarshal(call.Args, &args); err != nil {
			return Reply{}, &wire.Error{Code: wire.CodeUsage, Message: "the request cannot be read: " + err.Error()}
		}
		return f(ctx, call, args)
	}
}

// Handlers maps a worker's operations to their handlers.
type Handlers map[string]Handler

// Answer runs one call, and returns the reply's JSON and bytes.
func (h Handlers) Answer(ctx context.Context, op string, call *Call) (value, data []byte, failure *wire.Error) {
	handler, ok := h[op]
	if !ok {
		return nil, nil, &wire.Error{Code: wire.CodeUsage, Message: fmt.Sprintf("unknown operation %q", op)}
	}
	reply, err := handler(ctx, call)
	if err == nil {
		value, err = json.Marshal(reply.Value)
	}
	if err == nil {
		return value, reply.Data, nil
	}
	code := wire.CodeInput
	if errors.As(err, &failure) {
		code = failure.Code
	}
	return nil, nil, &wire.Error{Code: code, Message: err.Error()}
}
