//go:build js && wasm

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

const (
	maxFiles = wire.MaxDocuments
	// listedFiles keeps a large folder from slowing every frame.
	listedFiles = 30
)

// An intake reads files one after another. Those that fail stay on show with their reason.
type intake struct {
	// take is given each document.
	take     func(wire.Document)
	waiting  []*file
	reading  *file
	job      job[wire.Document]
	listsAll bool
}

func (in *intake) add(p *page, files []file) {
	if len(files) > maxFiles {
		files = []file{{name: "These files", err: errors.New("there are more than the limit of " + say.Count(maxFiles, "document"))}}
	}
	for _, f := range files {
		in.waiting = append(in.waiting, &f)
	}
	in.next(p)
}

func (in *intake) isReading() bool { return in.reading != nil }

func (in *intake) next(p *page) {
	i := slices.IndexFunc(in.waiting, func(f *file) bool { return f.err == nil })
	if i < 0 || in.isReading() {
		return
	}
	f := in.waiting[i]
	in.reading = f
	in.job.start(p, func(ctx context.Context, progress func(wire.Progress)) (wire.Document, error) {
		data, err := f.bytes()
		if err != nil {
			return wire.Document{}, err
		}
		return wire.ReadFile(ctx, f.name, data, progress)
	}, func() {
		doc := in.job.value
		f.err, in.reading = in.job.err, nil
		in.job.reset()
		if f.err != nil {
			in.next(p)
			return
		}
		in.remove(p, f)
		doc.Name = f.name
		in.take(doc)
	})
}

func (in *intake) remove(p *page, f *file) {
	in.waiting = slices.DeleteFunc(in.waiting, func(other *file) bool { return other == f })
	if f == in.reading {
		in.job.reset()
		in.reading = nil
	}
	in.next(p)
}

func (in *intake) reset() {
	in.job.reset()
	in.waiting, in.reading, in.listsAll = nil, nil, false
}

// render returns a row for each file that has failed or is not read yet, and then the rows of those
// that are read, of which some were left unlisted.
func (in *intake) render(p *page, read []app.UI, unlisted int) []app.UI {
	var rows []app.UI
	for i, f := range in.waiting {
		if i >= listedFiles && !in.listsAll {
			unlisted++
			continue
		}
		id, state, code := fmt.Sprintf("%p", f), "Waiting", wire.CodeOf(f.err)
		var reason app.UI
		switch progress := in.job.progress; {
		case f.err != nil:
			state = "Not read"
			reason = app.P().Class("file-fault").Role("alert").Text(say.Sentence(strings.TrimPrefix(f.err.Error(), f.name+": ")))
		case f == in.reading && progress.Part != "":
			state = "Loading " + progress.Part + ", " + say.Percent(progress.Done)
		case f == in.reading:
			state = "Reading, " + say.Percent(progress.Done)
		}
		rows = append(rows, app.Li().Class("file").Body(
			app.Div().Class("file-name").Body(app.Span().Class("clip").Text(f.name), app.Span().Class("hint").Text(state)),
			when(code == wire.CodeLoad || code == wire.CodeCrash, p.button("Try again", func() {
				f.err = nil
				in.next(p)
			}, id).Class("quiet")),
			p.tool(iconClose, "Remove "+f.name, func() { in.remove(p, f) }, id),
			reason,
		))
	}
	rows = append(rows, read...)
	if unlisted > 0 {
		more := p.button("Show "+say.Count(unlisted, "more file"), func() { in.listsAll = true }, fmt.Sprintf("%p", in))
		rows = append(rows, app.Li().Class("file").Body(more.Class("file-name")))
	}
	return rows
}
