package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pith/pith/web"
)

// Files serves the shared build as a plain file server does, with no compression and no HTTP caching.
func Files(t testing.TB) http.Handler { return FilesIn(filepath.Join(Dist(t), "site")) }

// FilesIn is Files for any folder.
func FilesIn(dir string) http.Handler {
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		r.Header.Del("If-Modified-Since")
		files.ServeHTTP(w, r)
	})
}

// Handler serves the shared build as pith serve does.
func Handler(t testing.TB) http.Handler {
	t.Helper()
	handler, err := web.Handler(os.DirFS(filepath.Join(Dist(t), "site")))
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

// A Server listens on loopback until the test ends, and records what it sends.
type Server struct {
	// URL has no slash at its end.
	URL string

	server   *httptest.Server
	mu       sync.Mutex
	handler  http.Handler
	requests []*Request
}

// A Request is a path that was asked for, and the size of the body sent so far.
type Request struct {
	Path  string
	Bytes int
}

// Serve starts a server.
func Serve(t testing.TB, handler http.Handler) *Server {
	s := &Server{handler: handler}
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		record := &Request{Path: r.URL.Path}
		s.mu.Lock()
		s.requests = append(s.requests, record)
		handler := s.handler
		s.mu.Unlock()
		handler.ServeHTTP(counter{w, s, record}, r)
	}))
	s.URL = s.server.URL
	t.Cleanup(s.Stop)
	return s
}

// Stop takes the server off the network.
func (s *Server) Stop() {
	s.server.CloseClientConnections()
	s.server.Close()
}

// Swap has another handler answer from now on.
func (s *Server) Swap(handler http.Handler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler = handler
}

// Requests returns the requests so far, in order.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests := make([]Request, 0, len(s.requests))
	for _, r := range s.requests {
		requests = append(requests, *r)
	}
	return requests
}

type counter struct {
	http.ResponseWriter
	server *Server
	record *Request
}

func (c counter) Write(data []byte) (int, error) {
	c.server.mu.Lock()
	c.record.Bytes += len(data)
	c.server.mu.Unlock()
	return c.ResponseWriter.Write(data)
}

func (c counter) Unwrap() http.ResponseWriter { return c.ResponseWriter }
