// Package wire holds the messages between the page and its workers, and the calls that a Go page
// makes with them. It does not import core, so that the UI links none of the numerics.
//
// Every call blocks until it is answered: make it from a goroutine, never from an event handler.
// A worker loads on its first call. Cancelling the context stops the work, and a worker that has
// died or does not answer is replaced without the caller's help. Offsets are bytes.
package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// A Worker names one of the page's workers.
type Worker string

// The workers.
const (
	Engine  Worker = "engine"
	Reader  Worker = "reader"
	Trainer Worker = "trainer"
)

// Progress says how far a call has come.
type Progress struct {
	// Part is what is being downloaded, as "the news model", and empty while the worker computes.
	Part string
	// Done runs from 0 to 1, once for each part and once for the work.
	Done float64
}

// An Error is a call's failure, with a message that is fit to show.
type Error struct {
	Code    Code
	Message string
}

func (e *Error) Error() string { return e.Message }

// A Code says what kind of failure an Error is.
type Code string

// The kinds of failure.
const (
	CodeInput  Code = "input"  // the text, file or model is at fault
	CodeUsage  Code = "usage"  // the options are
	CodeLoad   Code = "load"   // a part could not be fetched or started; a retry may succeed
	CodeAbsent Code = "absent" // the single-file edition leaves this part out
	CodeCrash  Code = "crash"  // the worker stopped, and so did its replacement
)

// CodeOf returns the code of a call's error, and "" for any other.
func CodeOf(err error) Code {
	var e *Error
	if errors.As(err, &e) {
		return e.Code
	}
	return ""
}

// A Request is one call to a worker.
type Request struct {
	Worker Worker
	Op     string
	// Args reaches the worker as JSON.
	Args any
	// Files are those named in Args. The bytes of each cross only if the worker asks for them.
	Files []File
	// Progress may be nil. It runs inside an event handler, so it must not block.
	Progress func(Progress)
}

// Call sends a request, decodes the reply's JSON into out unless that is nil, and returns the reply's bytes.
// Its error is an *Error or the context's.
func Call(ctx context.Context, r Request, out any) ([]byte, error) {
	args, err := json.Marshal(r.Args)
	if err != nil {
		return nil, &Error{CodeUsage, err.Error()}
	}
	reply, data, err := send(ctx, r, string(args))
	if err != nil || out == nil {
		return data, err
	}
	if err := json.Unmarshal([]byte(reply), out); err != nil {
		return nil, &Error{CodeCrash, fmt.Sprintf("the %s's reply cannot be read: %v", r.Worker, err)}
	}
	return data, nil
}
