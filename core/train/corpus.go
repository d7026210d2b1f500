package train

import (
	"context"
	"strings"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"github.com/pith/pith/core/internal/text"
)

// A Corpus hands its texts to yield, in order, and stops with yield's error if
// there is one. Training calls it once for each pass, and holds only a little
// of the text at a time. A word's context ends at a line break.
type Corpus func(yield func(text string) error) error

// Texts returns a corpus of texts that are already in memory.
func Texts(texts ...string) Corpus {
	return func(yield func(string) error) error {
		for _, text := range texts {
			if err := yield(text); err != nil {
				return err
			}
		}
		return nil
	}
}

// maxLineBytes is where a line is cut, so that a corpus with no line breaks
// is still shared among the threads.
const maxLineBytes = 32 << 10

// lines yields each line that is not empty.
func (c Corpus) lines(yield func(line string) error) error {
	return c(func(piece string) error {
		for rest := text.WithoutEscapes(piece); rest != ""; {
			end := lineEnd(rest)
			if end > 0 {
				if err := yield(rest[:end]); err != nil {
					return err
				}
			}
			rest = rest[max(end, 1):]
		}
		return nil
	})
}

func lineEnd(text string) int {
	head := text[:min(len(text), maxLineBytes)]
	end := len(head)
	for _, mark := range []byte("\n\r") {
		if i := strings.IndexByte(head[:end], mark); i >= 0 {
			end = i
		}
	}
	if end < len(head) || end == len(text) {
		return end
	}
	if i := strings.LastIndexByte(head, ' '); i > 0 {
		return i
	}
	for back := 1; back < utf8.UTFMax && !utf8.RuneStart(text[end]); back++ {
		end--
	}
	return end
}

// share makes one pass, and gives each line to one of the workers. A single
// worker runs in the caller's goroutine, as the browser needs.
func (c Corpus) share(ctx context.Context, workers []func(ctx context.Context, line string) error) error {
	if len(workers) == 1 {
		return c.lines(func(line string) error { return workers[0](ctx, line) })
	}
	group, ctx := errgroup.WithContext(ctx)
	batches := make(chan []string, 2*len(workers))
	for _, work := range workers {
		group.Go(func() error {
			for batch := range batches {
				for _, line := range batch {
					if err := work(ctx, line); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}
	group.Go(func() error {
		defer close(batches)
		return c.batch(ctx, batches)
	})
	return group.Wait()
}

func (c Corpus) batch(ctx context.Context, batches chan<- []string) error {
	var batch []string
	size := 0
	send := func() error {
		select {
		case batches <- batch:
			batch, size = nil, 0
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	err := c.lines(func(line string) error {
		if batch, size = append(batch, line), size+len(line); size < maxLineBytes {
			return nil
		}
		return send()
	})
	if err != nil {
		return err
	}
	return send()
}
