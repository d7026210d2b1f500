//go:build !js

package main

import (
	"context"

	"github.com/pith/pith/app/internal/worker"
)

func withPDFJS(ctx context.Context, _ *worker.Call) context.Context { return ctx }
