// Reader is the Web Worker that turns files and pasted HTML into documents.
package main

import (
	"context"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core"
	"github.com/pith/pith/core/read"
)

func main() { worker.Serve(worker.Handlers{wire.OpRead: worker.Handle(readFile)}) }

func readFile(ctx context.Context, call *worker.Call, args wire.ReadArgs) (worker.Reply, error) {
	data, err := call.Load(args.File)
	if err != nil {
		return worker.Reply{}, err
	}
	var doc core.Document
	if args.Paste {
		doc, err = read.Fragment(string(data))
	} else {
		doc, err = read.File(withPDFJS(ctx, call), args.File.Name, data, read.Options{Progress: call.Progress})
	}
	if err != nil {
		return worker.Reply{}, err
	}
	reply := wire.Document{Name: doc.Name, Title: doc.Title, Text: doc.Text}
	for _, b := range doc.Blocks {
		reply.Blocks = append(reply.Blocks, wire.Block{Kind: wire.Kind(b.Kind), Start: b.Start, End: b.End, Page: b.Page, Continues: b.Continues})
	}
	return worker.Reply{Data: wire.EncodeDocuments([]wire.Document{reply})}, nil
}
