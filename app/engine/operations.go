package main

import (
	"context"
	"strings"
	"time"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
)

var operations = map[string]operation{
	wire.OpMethods:    request.methods,
	wire.OpSummarize:  request.summarize,
	wire.OpUnits:      request.units,
	wire.OpTrial:      request.trial,
	wire.OpTopics:     request.topics,
	wire.OpNeighbours: request.neighbours,
	wire.OpModelInfo:  request.modelInfo,
}

func (request) methods(context.Context) (worker.Reply, error) {
	catalog := wire.Catalog{Embeddings: core.Embeddings(), Similarities: core.Similarities()}
	for _, m := range core.Methods() {
		catalog.Methods = append(catalog.Methods, wire.Method(m))
	}
	return worker.Reply{Value: catalog}, nil
}

func (r request) summarize(ctx context.Context) (worker.Reply, error) {
	return r.withSummary(ctx, func(result *core.Result, _ time.Duration) (any, error) { return result, nil })
}

func (r request) withSummary(ctx context.Context, reply func(*core.Result, time.Duration) (any, error)) (worker.Reply, error) {
	o, err := r.summaryOptions(ctx)
	if err != nil {
		return worker.Reply{}, err
	}
	return r.withText(ctx, o, func(t *text, o core.Options) (worker.Reply, error) {
		start := time.Now()
		result, err := t.Summarize(ctx, o)
		if err != nil {
			return worker.Reply{}, err
		}
		took := time.Since(start)
		t.sentencesOutward(result.Sentences)
		value, err := reply(result, took)
		return worker.Reply{Value: value}, err
	})
}

func (r request) trial(ctx context.Context) (worker.Reply, error) {
	return r.withSummary(ctx, func(result *core.Result, took time.Duration) (any, error) {
		trial := struct {
			wire.Trial
			Result *core.Result `json:"result"`
		}{wire.Trial{Milliseconds: took.Seconds() * 1000}, result}
		if strings.TrimSpace(r.Reference) == "" {
			return trial, nil
		}
		scores, err := eval.ROUGE(result.Summary, []string{r.Reference}, eval.ROUGEOptions{Stem: true})
		for _, name := range []string{"1", "2", "L"} {
			s := scores[name]
			trial.Rouge = append(trial.Rouge, wire.Rouge{Name: "ROUGE-" + name, Recall: s.Recall, Precision: s.Precision, F1: s.F1})
		}
		return trial, err
	})
}

func (r request) units(ctx context.Context) (worker.Reply, error) {
	return r.withText(ctx, core.Options{}, func(t *text, _ core.Options) (reply worker.Reply, _ error) {
		for _, u := range t.Units() {
			start, end := t.outward(u.Document, u.Start, u.End)
			reply.Data = wire.AppendUnit(reply.Data, wire.Unit{Document: u.Document, Start: start, End: end, Kind: wire.Kind(u.Kind)})
		}
		return reply, nil
	})
}

func (r request) topics(ctx context.Context) (worker.Reply, error) {
	o, err := r.options(ctx)
	if err != nil {
		return worker.Reply{}, err
	}
	return r.withText(ctx, o, func(t *text, o core.Options) (worker.Reply, error) {
		m, err := t.Topics(ctx, o)
		if err != nil {
			return worker.Reply{}, err
		}
		for _, topic := range m.Topics {
			t.sentencesOutward(topic.Sentences)
		}
		for i, p := range m.Points {
			m.Points[i].Start, m.Points[i].End = t.outward(p.Document, p.Start, p.End)
		}
		return worker.Reply{Value: m}, nil
	})
}

func (r request) neighbours(ctx context.Context) (worker.Reply, error) {
	const most = 100
	model, err := r.model(ctx, r.Model)
	if err != nil {
		return worker.Reply{}, err
	}
	near, _ := model.Similar(strings.ToLower(strings.TrimSpace(r.Word)), min(max(r.Count, 1), most))
	return worker.Reply{Value: near}, nil
}

func (r request) modelInfo(ctx context.Context) (worker.Reply, error) {
	model, err := r.model(ctx, r.Model)
	if err != nil {
		return worker.Reply{}, err
	}
	return worker.Reply{Value: wire.ModelInfo{Words: model.Len(), Dims: model.Dims()}}, nil
}
