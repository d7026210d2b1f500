//go:build js && wasm

package main

import (
	"context"
	"slices"
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/saved"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// deviceState is the panel about what this device holds: the app for use offline, and the reader's work.
type deviceState struct {
	open     bool
	offline  wire.Offline
	download job[struct{}]
	// later puts off an update, and risky says that taking it would lose the work on the page.
	later, risky bool
}

func (p *page) watchDevice() {
	d := &p.device
	wire.WatchOffline(func(o wire.Offline) { p.update(func() { d.offline = o }) })
	listen(document, "pointerdown", func(e js.Value) {
		if d.open && !e.Get("target").Call("closest", "#device, #device-button").Truthy() {
			p.update(func() { d.open = false })
		}
	})
}

func (p *page) renderDeviceButton() app.UI {
	d := &p.device
	lamp, label := app.Span().Class("lamp"), "This device"
	if d.offline.Ready {
		lamp, label = lamp.Class("on"), "Ready offline"
	}
	return p.pressable("device", func() {
		d.open = !d.open
		p.refreshStorage()
	}).ID("device-button").Class("quiet").Aria("expanded", d.open).Body(lamp, app.Text(label), icon(iconDown))
}

func (p *page) renderDevice() app.UI {
	if !p.device.open {
		return nil
	}
	s := &p.storage
	keeping := hint("This browser blocks storage, so nothing is kept.")
	if s.store != nil {
		keeping = hint("Your text, files, settings and packs are kept in this browser, and nowhere else. Ticking the box erases them.")
	}
	if s.keepNothing {
		keeping = hint("Nothing is stored. What is on this page is gone when you close it.")
	}
	return app.Section().ID("device").Class("card stack device").Aria("label", "This device").Body(
		eyebrow("Offline"),
		stack(p.renderOffline()...),
		eyebrow("Your work"),
		when(s.store != nil, p.checkbox("Keep nothing on this device", s.keepNothing, p.keepNothing)),
		keeping,
		stack(p.renderOtherDrafts()...),
		hint("Pith "+p.site.Version),
	)
}

func (p *page) renderOffline() []app.UI {
	d := &p.device
	o := d.offline
	switch {
	case p.site.SingleFile:
		return []app.UI{app.P().Text("This file needs no network. It leaves out PDF files, training and the domain packs, which the full app has.")}
	case !o.Supported:
		return []app.UI{app.P().Text("This browser cannot keep the app for use offline here. That takes HTTPS or localhost, and storage that is not blocked.")}
	case len(o.Missing) == 0 && o.Ready && o.Persistent:
		return []app.UI{app.P().Text("Every part works with no network, and the browser has promised to keep them.")}
	case len(o.Missing) == 0 && o.Ready:
		return []app.UI{app.P().Text("Every part works with no network. The browser may drop them if it runs short of space.")}
	}
	state := "Pith is not stored for use offline yet."
	if o.Ready {
		state = "Pith opens and summarizes pasted text with no network. To be sure of files and all else, download the rest."
	}
	var names []string
	size := 0
	for _, part := range o.Missing {
		names, size = append(names, part.Name), size+part.Bytes
	}
	action := row(p.iconButton(iconDownload, "Download everything", p.downloadEverything), hint(say.Size(size)))
	if d.download.busy {
		action = row(app.Div().Class("grow").Body(progressBar("Downloading", d.download.progress.Done)), p.button("Cancel", d.download.stop))
	}
	return []app.UI{
		app.P().Text(state),
		when(len(names) > 0, hint("Not stored yet: "+strings.Join(names, ", ")+".")),
		when(len(names) > 0, action),
		d.download.renderFault(p),
	}
}

func (p *page) downloadEverything() {
	p.device.download.start(p, func(ctx context.Context, progress func(wire.Progress)) (struct{}, error) {
		return struct{}{}, wire.DownloadEverything(ctx, progress)
	}, nil)
}

func (p *page) otherDrafts() []saved.Entry {
	return slices.DeleteFunc(slices.Clone(p.storage.others), func(e saved.Entry) bool { return e.Blank })
}

func (p *page) renderOtherDrafts() []app.UI {
	var rows []app.UI
	for _, e := range p.otherDrafts() {
		rows = append(rows, row(
			app.Span().Class("grow clip").Text(e.Title),
			p.button("Open", func() { p.openOther(e.ID) }, e.ID),
			p.tool(iconClose, "Delete "+e.Title, func() {
				p.store("That work could not be deleted", func(store saved.Store) error { return saved.DeleteDraft(store, e.ID) })
			}, e.ID),
		))
	}
	if rows == nil {
		return nil
	}
	return append([]app.UI{app.H3().Class("hint").Text("From other tabs and visits")}, rows...)
}

func (p *page) renderUpdate() app.UI {
	d := &p.device
	if !d.offline.Update || d.later {
		return nil
	}
	later := p.button("Later", func() { d.later, d.risky = true, false })
	if d.risky {
		return notice("Updating reloads the page, and some of your work is not stored.", p.button("Update anyway", wire.ApplyUpdate), later).Role("alert")
	}
	return notice("A new version of Pith is ready.", p.button("Update now", p.applyUpdate).Class("primary"), later).Class("good").Role("status")
}

func (p *page) applyUpdate() {
	d, isTraining := p.draft, p.models.hasUnstoredWork()
	go func() {
		if (p.write(d) || d.IsBlank()) && !isTraining {
			wire.ApplyUpdate()
			return
		}
		p.update(func() { p.device.risky = true })
	}()
}
