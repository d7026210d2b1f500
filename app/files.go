//go:build js && wasm

package main

import (
	"errors"
	"slices"
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// A file is one that the reader has dropped or picked, and that may have failed already.
type file struct {
	name   string
	handle js.Value
	err    error
}

// bytes blocks until the file is read.
func (f file) bytes() ([]byte, error) {
	if size := f.handle.Get("size").Int(); size > wire.MaxFileBytes {
		return nil, &wire.Error{Code: wire.CodeInput, Message: "it has " + say.Size(size) + ", and the limit for a file is 64 MB"}
	}
	buffer, err := wire.Await(f.handle.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return wire.FromJS(window.Get("Uint8Array").New(buffer)), nil
}

var errNoDocuments = errors.New("there is no text, Markdown, HTML, DOCX or PDF file in it")

// isWanted reports whether a file that was found in a folder is a document.
func isWanted(name string) bool {
	return !strings.Contains(name, "/.") && wire.IsDocument(name)
}

// picked names the browser's files. Of a folder it takes only the documents.
func picked(handles []js.Value) []file {
	var files []file
	var folder string
	for _, handle := range handles {
		name := text(handle.Get("webkitRelativePath"))
		if folder, _, _ = strings.Cut(name, "/"); name == "" {
			files = append(files, file{name: handle.Get("name").String(), handle: handle})
		} else if isWanted(name) {
			files = append(files, file{name: name, handle: handle})
		}
	}
	if folder == "" {
		return files
	}
	if files == nil {
		return []file{{name: folder, err: errNoDocuments}}
	}
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.name, b.name) })
	return files
}

// picker returns a hidden input for files, which a button clicks.
func (p *page) picker(id string, take func([]file)) app.HTMLInput {
	return app.Input().ID(id).Type("file").Hidden(true).OnChange(p.handle(func(input js.Value) {
		take(picked(items(input.Get("files"))))
		input.Set("value", "") // so that the same file can be picked again
	}), id)
}

func (p *page) renderPickers(id string, take func([]file)) app.UI {
	return app.Div().Class("slot").Body(
		p.picker(id+"-files", take).Multiple(true),
		p.picker(id+"-folder", take).Attr("webkitdirectory", "true"),
		p.iconButton(iconFile, "Add files", func() { byID(id + "-files").Call("click") }, id).Class("quiet"),
		p.iconButton(iconFolder, "Add a folder", func() { byID(id + "-folder").Call("click") }, id).Class("quiet"),
	)
}
