package jobs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Handler adds the job routes to a site. With no token, it must be served on loopback only.
func (q *Queue) Handler(site http.Handler, token string) http.Handler {
	access := "open"
	if token != "" {
		access = "token"
	}
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(http.ResponseWriter, *http.Request) error{
		"POST /api/jobs":             q.serveSubmit,
		"GET /api/jobs/{id}":         q.serveStatus,
		"POST /api/jobs/{id}/cancel": q.serveCancel,
		"GET /api/jobs/{id}/pack":    q.servePack,
		"DELETE /api/jobs/{id}":      q.serveDelete,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			err := admit(r, token)
			if err == nil {
				err = route(w, r)
			}
			if err != nil {
				writeError(w, err)
			}
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Pith-Training", access) // how the app knows to offer it
		site.ServeHTTP(w, r)
	})
	return mux
}

func (q *Queue) serveSubmit(w http.ResponseWriter, r *http.Request) error {
	settings, err := parseSettings(r.URL.Query())
	if err != nil {
		return err
	}
	corpus, err := newUpload(w, r, q.limits)
	if err != nil {
		return err
	}
	s, err := q.submit(settings, corpus)
	if err == nil {
		w.Header().Set("Location", "jobs/"+s.ID) // relative, for a server behind a path prefix
		writeJSON(w, http.StatusAccepted, s)
	}
	return err
}

func (q *Queue) serveStatus(w http.ResponseWriter, r *http.Request) error {
	s, err := q.with(r.PathValue("id"), func(*job) error { return nil })
	if err == nil {
		writeJSON(w, http.StatusOK, s)
	}
	return err
}

func (q *Queue) serveCancel(w http.ResponseWriter, r *http.Request) error {
	s, err := q.with(r.PathValue("id"), func(j *job) error {
		q.finish(j, cancelled, "")
		return nil
	})
	if err == nil {
		writeJSON(w, http.StatusOK, s)
	}
	return err
}

func (q *Queue) servePack(w http.ResponseWriter, r *http.Request) error {
	var pack []byte
	_, err := q.with(r.PathValue("id"), func(j *job) (err error) {
		if j.State != done {
			return refusef(http.StatusConflict, "the job has no pack: its state is %s", j.State)
		}
		pack, err = q.store.read(j.ID, packFile)
		return err
	})
	if err == nil {
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", `attachment; filename="`+packFile+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(pack))
	}
	return err
}

func (q *Queue) serveDelete(w http.ResponseWriter, r *http.Request) error {
	_, err := q.with(r.PathValue("id"), q.delete)
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// A refusal is an error with its HTTP status.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

func refusef(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func writeError(w http.ResponseWriter, err error) {
	r, ok := errors.AsType[*refusal](err)
	if !ok { // all else that can fail is the disk
		writeError(w, diskError(err))
		return
	}
	switch r.status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "60")
	}
	writeJSON(w, r.status, map[string]string{"error": r.message})
}

func writeJSON(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(v) // it fails only if the client has gone
}
