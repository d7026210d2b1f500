//go:build js && wasm

package main

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/saved"
	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

const generalModel = "general"

// A model is a shipped one, or a pack of the reader's, which alone has data.
type model struct {
	id, name string
	file     wire.File
	data     []byte
	// isStored is false for a pack that only this tab holds.
	isStored bool
}

func newPack(id, name string, data []byte) *model {
	return &model{id: id, name: name, file: wire.Bytes(name, data), data: data}
}

func (m *model) about() string {
	if m.data == nil {
		return say.About("model", m.id)
	}
	return "Your own pack, " + say.Size(len(m.data)) + "."
}

func (p *page) allModels() []*model {
	all := []*model{{id: generalModel, name: generalModel}}
	for _, name := range p.site.Models {
		if name != generalModel {
			all = append(all, &model{id: name, name: name, file: wire.ShippedModel(name)})
		}
	}
	return append(all, p.models.packs...)
}

// model returns the model with an ID, or the general one if that is gone.
func (p *page) model(id string) *model {
	all := p.allModels()
	return all[max(0, slices.IndexFunc(all, func(m *model) bool { return m.id == id }))]
}

// takePacks follows the store, and keeps the packs that it has never held.
func (p *page) takePacks(stored []saved.Pack) {
	var packs []*model
	left := slices.Clone(p.models.packs)
	for _, s := range stored {
		pack := newPack(s.ID, s.Name, s.Data)
		if i := slices.IndexFunc(left, func(m *model) bool { return m.id == s.ID }); i >= 0 {
			pack = left[i]
			left = slices.Delete(left, i, i+1)
		}
		pack.name, pack.isStored = s.Name, true
		packs = append(packs, pack)
	}
	p.models.packs = append(packs, slices.DeleteFunc(left, func(m *model) bool { return m.isStored })...)
}

func (p *page) storePack(m *model) {
	if pack := (saved.Pack{ID: m.id, Name: m.name, Data: m.data}); !p.storage.keepNothing {
		p.store("The pack “"+m.name+"” could not be stored. Export it to keep it", func(store saved.Store) error {
			return saved.SavePack(store, pack)
		})
	}
}

func (p *page) addPack(m *model) {
	m.isStored = false
	p.models.packs = append(p.models.packs, m)
	p.storePack(m)
}

func (p *page) deletePack(m *model) {
	p.models.packs = slices.DeleteFunc(p.models.packs, func(other *model) bool { return other == m })
	p.store("The pack could not be deleted", func(store saved.Store) error { return saved.DeletePack(store, m.id) })
	p.offerUndo("Deleted "+m.name+".", func() { p.addPack(m) })
}

func (p *page) exportPack(m *model) { download(m.name+".pack", "application/octet-stream", m.data) }

// importPack keeps a file once the engine has opened it.
func (p *page) importPack(f file) {
	p.models.importFault = nil
	go func() {
		data, err := f.bytes()
		if err == nil {
			_, err = wire.OpenModel(context.Background(), wire.Bytes(f.name, data))
		}
		p.update(func() {
			if err != nil {
				p.models.importFault = failure("The file was not imported", err)
				return
			}
			name := path.Base(f.name)
			p.addPack(newPack(newID(), cmp.Or(strings.TrimSuffix(name, path.Ext(name)), name), data))
		})
	}()
}

func (p *page) renderPacks() app.UI {
	var rows []app.UI
	for _, m := range p.allModels() {
		rows = append(rows, p.renderPack(m))
	}
	var refusal app.UI
	if err := p.models.importFault; err != nil {
		refusal = fault(err.Error())
	}
	return app.Section().Class("card stack").Aria("label", "Your models").Body(
		row(
			app.H3().Class("grow").Text("Your models"),
			p.picker("pack-file", func(files []file) {
				for _, f := range files {
					p.importPack(f)
				}
			}),
			p.iconButton(iconFile, "Import a pack", func() { byID("pack-file").Call("click") }).Class("quiet"),
		),
		stack(refusal, p.renderMissingPacks()),
		app.Ul().Body(rows...),
	)
}

func (p *page) renderMissingPacks() app.UI {
	return when(p.site.SingleFile, hint("This one-file edition leaves out the news, science and medicine packs."))
}

func (p *page) renderPack(m *model) app.UI {
	isOwn, inUse := m.data != nil, m.id == p.model(p.draft.Model).id
	name := app.UI(app.Strong().Text(m.name))
	if isOwn {
		name = app.Input().ID("name-"+m.id).Class("field").Type("text").Aria("label", "Rename "+m.name).
			OnChange(p.handle(func(field js.Value) {
				m.name = cmp.Or(strings.TrimSpace(field.Get("value").String()), m.name)
				field.Set("value", m.name)
				p.storePack(m)
			}), m.file.Key)
	}
	use := p.button("Use", func() { p.draft.Model = m.id }, m.id)
	if inUse {
		use.Text("In use").Class("primary")
	}
	action := func(label string, do func(*model)) app.UI {
		return p.button(label, func() { do(m) }, m.file.Key).Class("quiet").Aria("label", label+" "+m.name)
	}
	return app.Li().Class("pack").Body(
		app.Div().Class("grow").Body(name, hint(m.about())),
		row(
			when(m.id != generalModel, action("Inspect", p.inspect)),
			when(isOwn, action("Export", p.exportPack)),
			when(isOwn, action("Delete", p.deletePack)),
			use.Aria("pressed", inUse),
		),
	)
}
