package bench

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/pith/pith/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// A page is an empty tab with page.js loaded. It has a process of its own, and finds the site under /pith/.
type page struct {
	*browsertest.Page
	b *testing.B
}

// withPage calls work with a new page, which can fetch the files given, and then closes it.
func withPage(b *testing.B, files map[string]string, work func(page)) {
	b.Helper()
	mux := http.NewServeMux()
	mux.Handle("/pith/", http.StripPrefix("/pith", browsertest.Files(b)))
	mux.Handle("/page.js", browsertest.FilesIn("."))
	files[""] = "<!doctype html><title>Benchmark</title>"
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/javascript")
		}
		_, _ = io.WriteString(w, files[r.URL.Path[1:]]) // the page fails if it gets too little
	})
	p := page{browsertest.Open(b, browsertest.Serve(b, mux).URL), b}
	work(p)
	check(b, p.Close())
}

// call runs a function of page.js.
func (p page) call(out any, function string, args ...any) {
	p.b.Helper()
	p.Run(out, `async (name, args) => (await import("/page.js"))[name](...args)`, function, append([]any{}, args...))
}

// times calls a function that returns milliseconds.
func (p page) times(function string, args ...any) (runs []time.Duration) {
	p.b.Helper()
	var all []float64
	p.call(&all, function, args...)
	for _, ms := range all {
		runs = append(runs, time.Duration(ms*float64(time.Millisecond)))
	}
	return runs
}

// engineMemory returns the size of the engine's WebAssembly memory. That never shrinks, so it is the peak.
func (p page) engineMemory() int {
	p.b.Helper()
	var worker proto.TargetAttachedToTarget
	attached := p.WaitEvent(&worker)
	check(p.b, proto.TargetSetAutoAttach{AutoAttach: true, Flatten: true}.Call(p))
	attached()
	size, err := proto.RuntimeEvaluate{Expression: "pithMemory.buffer.byteLength"}.Call(p.Browser().PageFromSession(worker.SessionID))
	check(p.b, err)
	check(p.b, proto.TargetSetAutoAttach{Flatten: true}.Call(p))
	return size.Result.Value.Int()
}

// tabMemory returns the highest peak of resident memory among the browser's tabs, which includes Chromium's own.
// It is 0 except on Linux.
func (p page) tabMemory() (peak int) {
	p.b.Helper()
	processes, err := proto.SystemInfoGetProcessInfo{}.Call(p.Browser())
	check(p.b, err)
	for _, process := range processes.ProcessInfo {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.ID)) // a process may just have ended
		_, line, _ := strings.Cut(string(status), "VmHWM:")
		var kilobytes int
		if _, err := fmt.Sscan(line, &kilobytes); err == nil && process.Type == "renderer" {
			peak = max(peak, kilobytes<<10)
		}
	}
	return peak
}
