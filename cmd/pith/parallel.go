package main

import (
	"context"
	"iter"
	"runtime"
)

// inOrder does work on all cores, and passes each outcome to use in the order of the items, as soon as
// it can. It reads only a few items ahead, and stops at use's first error.
func inOrder[T, R any](ctx context.Context, items iter.Seq[T], work func(context.Context, T) (R, error), use func(T, R, error) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	type task struct {
		item   T
		result R
		err    error
		done   chan struct{}
	}
	const aheadPerCore = 4 // so that one slow item leaves no core idle
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	tasks := make(chan *task, aheadPerCore*cap(cores))
	go func() {
		defer close(tasks)
		for item := range items {
			t := &task{item: item, done: make(chan struct{})}
			select {
			case tasks <- t:
			case <-ctx.Done():
				return
			}
			cores <- struct{}{}
			go func() {
				t.result, t.err = work(ctx, item)
				<-cores
				close(t.done)
			}()
		}
	}()
	for t := range tasks {
		select {
		case <-t.done:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			break
		}
		if err := use(t.item, t.result, t.err); err != nil {
			return err
		}
	}
	return ctx.Err()
}
