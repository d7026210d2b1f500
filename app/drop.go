//go:build js && wasm

package main

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/pith/pith/app/wire"
)

// listenForDrops takes what web/static/shell.js gathers, whose listener is the older and so runs first.
func (p *page) listenForDrops() {
	body, depth := document.Get("body"), 0
	on := func(event string, handle func()) {
		listen(window, event, func(e js.Value) {
			if transfer := e.Get("dataTransfer"); transfer.Truthy() && transfer.Get("types").Call("includes", "Files").Bool() {
				e.Call("preventDefault")
				handle()
				body.Get("classList").Call("toggle", "is-dropping", depth > 0)
			}
		})
	}
	on("dragenter", func() {
		depth++
		label := "Drop files or folders to summarize them"
		if p.view == modelsView {
			label = "Drop documents to learn from, or a pack to import"
		}
		body.Get("dataset").Set("drop", label)
	})
	on("dragleave", func() { depth = max(0, depth-1) })
	on("drop", func() {
		depth = 0
		p.takeDropped()
	})
	p.takeDropped()
}

func (p *page) takeDropped() {
	dropped := items(wire.Dropped().Call("splice", 0))
	if len(dropped) == 0 {
		return
	}
	go func() {
		var files []file
		for _, item := range dropped {
			name := item.Get("name").String()
			if !item.Get("isDirectory").Truthy() {
				files = append(files, file{name: name, handle: item})
			} else if found := walk(item, nil); found != nil {
				files = append(files, found...)
			} else {
				files = append(files, file{name: name, err: errNoDocuments})
			}
		}
		p.update(func() {
			if p.view == modelsView {
				p.addToModels(files)
			} else {
				p.source.files.add(p, files)
			}
		})
	}()
}

// walk appends the files at or under an entry, in the order of their names. It stops once there
// are more than could be used.
func walk(entry js.Value, files []file) []file {
	name := strings.TrimPrefix(entry.Get("fullPath").String(), "/")
	isFolder := entry.Get("isDirectory").Bool()
	if strings.Contains(name, "/.") || !isFolder && !isWanted(name) || len(files) > maxFiles {
		return files
	}
	if !isFolder {
		handle, err := promise(func(resolve, reject js.Value) { entry.Call("file", resolve, reject) })
		return append(files, file{name, handle, err})
	}
	var children []js.Value
	for reader := entry.Call("createReader"); ; {
		batch, err := promise(func(resolve, reject js.Value) { reader.Call("readEntries", resolve, reject) })
		if err != nil {
			return append(files, file{name: name, err: err})
		}
		if batch.Length() == 0 {
			break
		}
		children = append(children, items(batch)...)
	}
	slices.SortFunc(children, func(a, b js.Value) int { return strings.Compare(a.Get("name").String(), b.Get("name").String()) })
	for _, child := range children {
		files = walk(child, files)
	}
	return files
}
