package main

import (
	"context"
	"io"
	"sync"
)

// interruptible makes reads from r end with ctx. A read from a terminal or a pipe would outlast Ctrl-C.
// It leaves r alone until the first read.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	return lazyReader(sync.OnceValue(func() io.Reader {
		out, in := io.Pipe()
		context.AfterFunc(ctx, func() { in.CloseWithError(ctx.Err()) })
		go func() {
			_, err := io.Copy(in, r)
			in.CloseWithError(err)
		}()
		return out
	}))
}

type lazyReader func() io.Reader

func (open lazyReader) Read(p []byte) (int, error) { return open().Read(p) }
