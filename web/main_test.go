package web_test

import (
	_ "embed"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/pith/pith/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

//go:embed testdata/article.txt
var article string

// host serves a page at its root, with the given headers, and the site under /pith/.
func host(t *testing.T, body string, headers ...string) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/pith/", http.StripPrefix("/pith", browsertest.Files(t)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		for _, header := range headers {
			name, value, _ := strings.Cut(header, ": ")
			w.Header().Set(name, value)
		}
		fmt.Fprintf(w, `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">%s`, body)
	})
	return mux
}

// intercept has special answer the requests whose path holds a phrase.
func intercept(phrase string, special http.HandlerFunc, rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, phrase) {
			special(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}

func wantPhrases(t *testing.T, got string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			t.Errorf("%q is missing from %q", phrase, got)
		}
	}
}

func wantNoErrors(t *testing.T, page *browsertest.Page) {
	t.Helper()
	if errors := page.Errors(); len(errors) > 0 {
		t.Errorf("page errors: %q", errors)
	}
}
