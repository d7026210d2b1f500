package web_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pith/pith/web"
)

var smallSite = fstest.MapFS{
	"index.html":                           {Data: []byte(`<link rel="license" href="licences.txt">`)},
	"pith.js":                              {Data: []byte("export {}")},
	"assets/engine.0123456789ab.wasm.gzip": {Data: []byte("0123456789")},
}

func TestHandler(t *testing.T) {
	handler, err := web.Handler(smallSite)
	if err != nil {
		t.Fatal(err)
	}
	get := func(request, header string) *httptest.ResponseRecorder {
		method, path, _ := strings.Cut(request, " ")
		r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
		if name, value, ok := strings.Cut(header, ": "); ok {
			r.Header.Set(name, value)
		}
		handler.ServeHTTP(w, r)
		return w
	}
	const engine = "GET /assets/engine.0123456789ab.wasm.gzip"
	for _, c := range []struct {
		request, header string
		status          int
		name, want      string
	}{
		{"GET /", "", 200, "Content-Security-Policy", web.Policy},
		{"GET /index.html", "", 200, "Cache-Control", "no-cache"},
		{"GET /pith.js", "", 200, "Content-Type", "text/javascript; charset=utf-8"},
		{"GET /pith.js", "Accept-Encoding: br, GZIP;q=0.5", 200, "Content-Encoding", "gzip"},
		{"GET /pith.js", "Accept-Encoding: gzip; q=0", 200, "Content-Encoding", ""},
		{"GET /pith.js", "If-None-Match: " + get("GET /pith.js", "").Header().Get("ETag"), 304, "Vary", "Accept-Encoding"},
		{engine, "Accept-Encoding: gzip", 200, "Content-Encoding", ""},
		{engine, "", 200, "Cache-Control", "public, max-age=31536000, immutable"},
		{engine, "Range: bytes=2-4", 206, "Content-Length", "3"},
		{"GET /assets/", "", 404, "Cache-Control", ""},
		{"GET /../go.mod", "", 404, "X-Content-Type-Options", "nosniff"},
		{"POST /", "", 405, "Allow", "GET, HEAD"},
	} {
		if w := get(c.request, c.header); w.Code != c.status || w.Header().Get(c.name) != c.want {
			t.Errorf("%s with %q: got %d and %s %q, want %d and %q", c.request, c.header, w.Code, c.name, w.Header().Get(c.name), c.status, c.want)
		}
	}
}

func TestServeOutlastsSlowClientsAndFinishesItsWork(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var slow []net.Conn
	for range 20 {
		conn, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(conn, "GET / HTTP/1.1\r\nHost: loc")
		slow = append(slow, conn)
	}
	served := make(chan error)
	go func() {
		served <- web.Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			for _, conn := range slow {
				_ = conn.Close()
			}
			stop()
			_, _ = io.WriteString(w, "whole")
		}))
	}()
	response, err := http.Get("http://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); string(body) != "whole" {
		t.Errorf("got %q, %v", body, err)
	}
	if err := <-served; err != nil {
		t.Error(err)
	}
}

func TestWriteLosesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "static", "pith")
	for range 2 {
		if err := web.Write(smallSite, dir); err != nil {
			t.Fatal(err)
		}
	}
	if err := fstest.TestFS(os.DirFS(dir), "index.html", "pith.js", "assets/engine.0123456789ab.wasm.gzip"); err != nil {
		t.Error(err)
	}
	index := filepath.Join(dir, "index.html")
	if err := os.WriteFile(index, []byte("<h1>My site</h1>"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := web.Write(smallSite, dir)
	if page, _ := os.ReadFile(index); err == nil || string(page) != "<h1>My site</h1>" {
		t.Errorf("another site's page became %q, with the error %v", page, err)
	}
}
