package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core"
	"github.com/pith/pith/core/vectors"
)

// An engine keeps what it has made of the page's files, under their keys.
type engine struct {
	texts   cache[*text]
	models  cache[*vectors.Model]
	rankers cache[*core.Ranker]
	// turn is held while a call computes, so that calls finish in order and each is timed alone.
	turn chan struct{}
}

// A text weighs its bytes, and no less than lightestText. A model or a ranker weighs 1.
const keptTextBytes, lightestText = 2 << 20, 32 << 10

func newEngine() *engine {
	e := &engine{turn: make(chan struct{}, 1)}
	e.texts.limit, e.models.limit, e.rankers.limit = keptTextBytes, 5, 4
	return e
}

// A request is one call to the engine.
type request struct {
	*engine
	*worker.Call
	wire.EngineArgs
}

type operation func(request, context.Context) (worker.Reply, error)

func (e *engine) handlers() worker.Handlers {
	handlers := worker.Handlers{}
	for name, op := range operations {
		handlers[name] = worker.Handle(func(ctx context.Context, call *worker.Call, args wire.EngineArgs) (worker.Reply, error) {
			reply, err := op(request{e, call, args}, ctx)
			if errors.As(err, new(*core.OptionError)) {
				err = &wire.Error{Code: wire.CodeUsage, Message: err.Error()}
			}
			return reply, err
		})
	}
	return handlers
}

// options decodes the request's options.
func (r request) options(ctx context.Context) (o core.Options, err error) {
	decoder := json.NewDecoder(bytes.NewReader(r.Options))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&o); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return o, &core.OptionError{Option: wrong.Field, Problem: fmt.Sprintf("it takes %s, not %s", wanted(wrong), wrong.Value)}
		}
		return o, &core.OptionError{Option: "options", Problem: err.Error()}
	}
	o.Progress = r.Progress
	return o, ctx.Err()
}

// wanted names a type as someone who writes JavaScript would.
func wanted(e *json.UnmarshalTypeError) string {
	names := map[string]string{"int": "a whole number", "float64": "a number", "string": "a string", "slice": "an array"}
	if name, ok := names[e.Type.Kind().String()]; ok {
		return name
	}
	return "an object"
}

// summaryOptions is options, checked and with the weights that they need.
func (r request) summaryOptions(ctx context.Context) (core.Options, error) {
	o, err := r.options(ctx)
	if err == nil {
		err = o.Check()
	}
	file := r.Ranker
	if kind := o.RankerKind(); file.IsZero() && kind != "" {
		file = wire.ShippedRanker(kind)
	}
	if err != nil || file.IsZero() {
		return o, err
	}
	o.Ranker, err = open(ctx, r, &r.rankers, file, core.OpenRanker)
	return o, err
}

var general = wire.ShippedModel("general")

// model opens a model, or a pack over the general one.
func (r request) model(ctx context.Context, file wire.File) (*vectors.Model, error) {
	if file.IsZero() || file.Key == general.Key {
		return open(ctx, r, &r.models, general, vectors.Open)
	}
	return open(ctx, r, &r.models, file, func(data []byte) (*vectors.Model, error) {
		if model, err := vectors.Open(data); err == nil {
			return model, nil
		}
		base, err := r.model(ctx, general)
		if err != nil {
			return nil, err
		}
		return base.Apply(data)
	})
}

func open[V any](ctx context.Context, r request, kept *cache[V], file wire.File, decode func([]byte) (V, error)) (V, error) {
	return kept.get(ctx, file.Key, func(weigh func(int)) (value V, err error) {
		data, err := r.Load(file)
		if err != nil {
			return value, err
		}
		if value, err = decode(data); err != nil {
			return value, fmt.Errorf("%s: %w", file.Name, err)
		}
		weigh(1)
		return value, nil
	})
}

// withText takes the engine's turn, and calls work with the request's text and with o made ready for it.
func (r request) withText(ctx context.Context, o core.Options, work func(*text, core.Options) (worker.Reply, error)) (reply worker.Reply, err error) {
	if o.Model, err = r.model(ctx, r.Model); err != nil {
		return reply, err
	}
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return reply, ctx.Err()
	}
	if r.Once {
		defer r.texts.drop(r.Text.Key)
	}
	t, err := r.texts.get(ctx, r.Text.Key, func(weigh func(int)) (*text, error) {
		data, err := r.Load(r.Text)
		if err != nil {
			return nil, err
		}
		weigh(max(len(data), lightestText))
		return prepare(ctx, data, r.UTF16, o.Model)
	})
	if err != nil {
		return reply, err
	}
	t.refsInward(o.Pin)
	t.refsInward(o.Exclude)
	return work(t, o)
}
