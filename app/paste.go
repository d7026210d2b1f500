//go:build js && wasm

package main

import (
	"context"
	"strings"
	"syscall/js"
	"time"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/wire"
)

// onPaste lets the plain text in at once, and keeps any markup for its layout.
func (p *page) onPaste(event js.Value) {
	clipboard, e := event.Get("clipboardData"), p.source.editor
	plain := lineEnds.Replace(clipboard.Call("getData", "text/plain").String())
	if files := items(clipboard.Get("files")); plain == "" && len(files) > 0 {
		event.Call("preventDefault")
		p.update(func() { p.source.files.add(p, picked(files)) })
		return
	}
	if markup := clipboard.Call("getData", "text/html").String(); markup != "" {
		chosen := e.selection()
		pasted := e.text()[:chosen[0]] + plain + e.text()[chosen[1]:]
		p.keepLayout(markup, pasted, [2]int{chosen[0], chosen[0] + len(plain)})
	}
}

// keepLayout rewrites a stretch of text, just pasted, so that it shows the headings and lists of its
// markup. If the reader is missing, or the text has changed meanwhile, the plain paste stands.
func (p *page) keepLayout(markup, pasted string, stretch [2]int) {
	if !draft.HasLayout(markup) {
		return
	}
	before := p.draft
	go func() {
		// The first summary has the network to itself.
		for time.Sleep(typingPause); p.summary.busy && p.summary.value == nil; {
			time.Sleep(typingPause)
		}
		doc, err := wire.ReadPaste(context.Background(), markup, nil)
		p.update(func() {
			outline := lineEnds.Replace(draft.Outline(doc))
			if err != nil || p.draft.Text != pasted || !draft.Covers(outline, pasted[stretch[0]:stretch[1]]) {
				return
			}
			if stretch[0] > 0 && !strings.HasSuffix(pasted[:stretch[0]], "\n") {
				outline = "\n\n" + outline
			}
			if stretch[1] < len(pasted) && pasted[stretch[1]] != '\n' {
				outline += "\n\n"
			}
			p.source.editor.replace(stretch, outline)
			// To the reader this was one paste, so one undo takes it back.
			p.history.undos = nil
			p.rememberAs(before, "")
		})
	}()
}
