//go:build !js

package pdf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// PDFium runs as WebAssembly, so it needs no cgo, and a hostile file reaches neither the disk nor more memory than this.
const memoryMB = 512

var shared struct {
	once sync.Once
	pool pdfium.Pool
	err  error
}

func builtIn(cacheDir string) Engine {
	return func(ctx context.Context, data []byte, yield func(Page, int) error) error {
		shared.once.Do(func() { shared.pool, shared.err = compile(cacheDir) })
		if shared.err != nil {
			return fmt.Errorf("the PDF engine cannot start: %w", shared.err)
		}
		engine, err := shared.pool.GetInstanceWithContext(ctx)
		if err != nil {
			return errors.Join(err, ctx.Err())
		}
		return errors.Join(extract(engine, data, yield), engine.Close())
	}
}

func compile(cacheDir string) (pdfium.Pool, error) {
	// Reading stops only between pages: WithCloseOnContextDone starts a goroutine for every call, which made it six times slower.
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(memoryMB << 4) // of 64 kB
	start := func(config wazero.RuntimeConfig) (pdfium.Pool, error) {
		cores := runtime.GOMAXPROCS(0)
		return webassembly.Init(webassembly.Config{
			Context:       experimental.WithCompilationWorkers(context.Background(), cores),
			RuntimeConfig: config,
			FSConfig:      wazero.NewFSConfig(), // left nil, it would mount the whole disk
			MaxTotal:      cores,
			Stdout:        io.Discard,
			Stderr:        io.Discard,
		})
	}
	// A cache that is read-only, full or corrupt costs time and nothing else.
	if cacheDir != "" {
		if cache, err := wazero.NewCompilationCacheWithDir(cacheDir); err == nil {
			if pool, err := start(config.WithCompilationCache(cache)); err == nil {
				return pool, nil
			}
		}
	}
	return start(config)
}

func extract(engine pdfium.Pdfium, data []byte, yield func(Page, int) error) error {
	file, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdfiumerrors.ErrPassword) || errors.Is(err, pdfiumerrors.ErrSecurity) {
		return ErrLocked
	} else if err != nil {
		return ErrDamaged
	}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: file.Document})
	if err != nil {
		return ErrDamaged
	}
	for i := range count.PageCount {
		page, err := extractPage(engine, requests.Page{ByIndex: &requests.PageByIndex{Document: file.Document, Index: i}})
		if err != nil {
			return fmt.Errorf("%w, or page %d needs more than the limit of %d MB of memory", ErrDamaged, i+1, memoryMB)
		}
		if err := yield(page, count.PageCount); err != nil {
			return err
		}
	}
	return nil
}
