package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/internal/pdf"
)

// withPDFJS has PDFs read by pdf.js, through web/static/reader.js. It is fetched only when one turns up.
func withPDFJS(ctx context.Context, call *worker.Call) context.Context {
	return pdf.WithEngine(ctx, func(_ context.Context, data []byte, yield func(pdf.Page, int) error) error {
		file, err := openPDF(call, data)
		if err != nil {
			return err
		}
		defer file.Call("close")
		pages := file.Get("pages").Int()
		for number := 1; number <= pages; number++ {
			var page pdf.Page
			text, err := wire.Await(file.Call("page", number))
			if err != nil || json.Unmarshal([]byte(text.String()), &page) != nil {
				return pdf.ErrDamaged
			}
			if err := yield(page, pages); err != nil {
				return err
			}
		}
		return nil
	})
}

func openPDF(call *worker.Call, data []byte) (js.Value, error) {
	args := []any{wire.ToJS(data)}
	for _, script := range []string{"pdfjs/pdf.min.mjs", "pdfjs/pdf.worker.min.mjs"} {
		url, err := call.ScriptURL(script)
		if err != nil {
			return js.Undefined(), err
		}
		args = append(args, url)
	}
	file, err := wire.Await(js.Global().Call("pithOpenPDF", args...))
	switch wire.CodeOf(err) {
	case "", wire.CodeLoad:
		return file, err
	case "locked":
		return file, pdf.ErrLocked
	}
	return file, pdf.ErrDamaged
}
