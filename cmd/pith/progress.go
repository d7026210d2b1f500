package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// progressBar shows how far a task is, from 0 to 1, if standard error is a terminal.
// Any goroutine may call update; finish clears the bar.
func progressBar(cmd *cobra.Command, label string) (update func(done float64), finish func()) {
	if !isTerminal(cmd.ErrOrStderr()) {
		return func(float64) {}, func() {}
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	// A bar that cannot be drawn is no reason to stop the work.
	update = func(done float64) { _ = bar.Set(int(min(done, 1) * steps)) }
	return update, func() {
		if bar.IsStarted() {
			_ = bar.Finish()
		}
	}
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
