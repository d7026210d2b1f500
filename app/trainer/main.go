// Trainer is the Web Worker that adapts the model to a reader's documents, while the engine goes on summarizing.
package main

import (
	"context"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core/train"
	"github.com/pith/pith/core/vectors"
)

func main() { worker.Serve(worker.Handlers{wire.OpAdapt: worker.Handle(adapt)}) }

func adapt(ctx context.Context, call *worker.Call, args wire.AdaptArgs) (worker.Reply, error) {
	file, err := call.Load(args.Base)
	if err != nil {
		return worker.Reply{}, err
	}
	base, err := vectors.Open(file)
	if err != nil {
		return worker.Reply{}, err
	}
	corpus, err := call.Load(args.Corpus)
	if err != nil {
		return worker.Reply{}, err
	}
	pack, report, err := train.Adapt(ctx, base, train.Texts(string(corpus)), train.AdaptOptions{Threads: 1, Progress: call.Progress})
	return worker.Reply{Value: report, Data: pack}, err
}
