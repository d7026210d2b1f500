//go:build !js

package wire

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/pith/pith/models"
	"github.com/pith/pith/web/jobs"
)

// behind puts a handler behind fetch. While *down, the network fails.
func behind(t *testing.T, handler http.Handler) (down *bool) {
	real := fetch
	t.Cleanup(func() { fetch = real })
	down = new(bool)
	fetch = func(_ context.Context, method, url, token string, body []byte) (answer, error) {
		if *down {
			return answer{}, errors.New("Failed to fetch")
		}
		r, w := httptest.NewRequest(method, "http://localhost/"+strings.TrimPrefix(url, "./"), bytes.NewReader(body)), httptest.NewRecorder()
		r.Header.Set("Authorization", "Bearer "+token)
		handler.ServeHTTP(w, r)
		return answer{w.Code, w.Header().Get("Pith-Training"), w.Body.Bytes()}, nil
	}
	return down
}

func TestAServerWithoutTraining(t *testing.T) {
	behind(t, http.NotFoundHandler())
	if s := FindServer(t.Context()); s.On {
		t.Errorf("got %+v", s)
	}
}

func TestAJobOnTheServer(t *testing.T) {
	queue, err := jobs.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer queue.Close()
	down := behind(t, queue.Handler(http.NotFoundHandler(), "sesame"))
	ctx := t.Context()
	docs := []Document{{Text: strings.Repeat("Every tide turns the zorwheel of our old mill beside a creek.\n", 300)}}

	s := FindServer(ctx)
	if _, err := s.Submit(ctx, docs); !s.On || !s.NeedsToken || CodeOf(err) != CodeUsage {
		t.Fatalf("%+v gave %v", s, err)
	}
	s.Token = "sesame"
	id, err := s.Submit(ctx, docs)
	if err != nil {
		t.Fatal(err)
	}
	*down = true
	a, err := s.Follow(ctx, id, func(status JobStatus) {
		if status.Unreachable != *down {
			t.Errorf("got %+v", status)
		}
		*down = false
	})
	if err != nil || a.Report.Words != 3600 || a.Report.Added[0] != "zorwheel" {
		t.Fatalf("got %+v, %v", a.Report, err)
	}
	if _, err := models.General().Apply(a.Pack); err != nil {
		t.Error(err)
	}
	if err := s.Delete(ctx, id); err != nil {
		t.Error(err)
	}
	if _, err := s.Follow(ctx, id, nil); CodeOf(err) != CodeInput {
		t.Errorf("a deleted job gave %v", err)
	}

	id, _ = s.Submit(ctx, []Document{{Text: "Too little."}})
	if _, err := s.Follow(ctx, id, func(JobStatus) {}); CodeOf(err) != CodeInput || !strings.Contains(err.Error(), "words") {
		t.Errorf("a tiny corpus gave %v", err)
	}
}

func TestCorpusLimit(t *testing.T) {
	text := strings.Repeat("a", MaxCorpusBytes)
	if corpus, err := corpusOf([]Document{{Text: text[1:]}}); len(corpus) != MaxCorpusBytes {
		t.Error(err)
	}
	if _, err := corpusOf([]Document{{Text: text}}); CodeOf(err) != CodeInput {
		t.Errorf("got %v", err)
	}
}
