//go:build js && wasm

package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// A job is the latest run of some work for a worker. It keeps its value until the next run ends.
type job[T any] struct {
	value    T
	err      error
	busy     bool
	progress wire.Progress

	key    string
	cancel func()
}

type work[T any] func(ctx context.Context, progress func(wire.Progress)) (T, error)

// keyOf names a run by all that its result depends on.
func keyOf(inputs ...any) string { return fmt.Sprintf("%#v", inputs) }

// follow starts the work, and cancels any earlier run, unless the key is that of the last run.
func (j *job[T]) follow(p *page, key string, do work[T]) {
	if key != j.key {
		j.start(p, do, nil)
		j.key = key
	}
}

// start runs the work and then, unless it was cancelled, calls done if there is one.
func (j *job[T]) start(p *page, do work[T], done func()) {
	j.stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.busy, j.cancel = true, cancel
	pause := p.pause
	go func() {
		if time.Sleep(pause); ctx.Err() != nil {
			return
		}
		if pause > 0 {
			p.Update()
		}
		value, err := do(ctx, func(progress wire.Progress) {
			if ctx.Err() == nil {
				j.progress = progress
				p.Update()
			}
		})
		p.update(func() {
			if ctx.Err() != nil {
				return
			}
			j.value, j.err, j.busy = value, err, false
			if done != nil {
				done()
			}
		})
	}()
}

// stop cancels the run, so that the next call of follow starts anew.
func (j *job[T]) stop() {
	if j.cancel != nil {
		j.cancel()
	}
	*j = job[T]{value: j.value}
}

// rest stops a run that nobody is looking at, and keeps a finished one.
func (j *job[T]) rest() {
	if j.busy {
		j.stop()
	}
}

func (j *job[T]) reset() {
	j.stop()
	*j = job[T]{}
}

// renderFault shows why the last run failed, with a way to repeat it where that may help.
func (j *job[T]) renderFault(p *page) app.UI {
	if j.err == nil {
		return nil
	}
	if code := wire.CodeOf(j.err); j.key != "" && (code == wire.CodeLoad || code == wire.CodeCrash) {
		return fault(j.err.Error(), p.button("Try again", j.stop, fmt.Sprintf("%p", j)))
	}
	return fault(j.err.Error())
}

// renderProgress shows how far a run has come, and names what it is downloading.
func (j *job[T]) renderProgress(doing string) app.UI {
	if !j.busy {
		return nil
	}
	if j.progress.Part != "" {
		doing = "Loading " + j.progress.Part
	}
	return app.Div().Class("waiting").Body(progressBar(doing, j.progress.Done), app.P().Text(doing+"…"))
}

// failure returns an error whose text is fit to show.
func failure(what string, cause error) error {
	return errors.New(what + ". " + say.Sentence(cause.Error()))
}
