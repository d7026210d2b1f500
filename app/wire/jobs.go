package wire

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// A Server is the host of this page, which may take training jobs (docs/server.md).
type Server struct {
	On, NeedsToken bool
	// Token is for the caller to fill in.
	Token string
}

// A JobStatus says how a job on the server is doing.
type JobStatus struct {
	// State is "queued" or "running" while the job is followed.
	State    string  `json:"state"`
	Progress float64 `json:"progress"`
	// Ahead counts the jobs that must end before this one starts.
	Ahead int `json:"ahead"`
	// Unreachable says that the server does not answer just now, and the rest is its last word.
	Unreachable bool `json:"-"`
}

// An answer is an HTTP response. The UI cannot afford to link net/http.
type answer struct {
	status   int
	training string // the Pith-Training header
	body     []byte
}

// FindServer asks whether training is on. It asks for the page itself, which every host has.
func FindServer(ctx context.Context) Server {
	if Site().SingleFile {
		return Server{}
	}
	a, _ := fetch(ctx, "HEAD", "./", "", nil) // no answer, no training
	return Server{On: a.training != "", NeedsToken: a.training == "token"}
}

// Submit sends the text of the documents to the server, and returns the id of their job.
func (s Server) Submit(ctx context.Context, docs []Document) (string, error) {
	corpus, err := corpusOf(docs)
	if err != nil {
		return "", err
	}
	var job struct{ ID string }
	_, err = s.request(ctx, "POST", "", corpus, &job)
	return job.ID, err
}

// Follow waits for a job and fetches its pack, through any restart of the server.
// The end of ctx leaves the job running, so it can be followed again after a reload.
func (s Server) Follow(ctx context.Context, id string, watch func(JobStatus)) (Adapted, error) {
	var job struct {
		JobStatus
		Error  string
		Report Report
	}
	for {
		var pack []byte
		_, err := s.request(ctx, "GET", "/"+id, nil, &job)
		if err == nil && job.State == "done" {
			pack, err = s.request(ctx, "GET", "/"+id+"/pack", nil, nil)
		}
		job.Unreachable = CodeOf(err) == CodeLoad
		switch {
		case job.Unreachable:
		case err != nil, job.State == "done":
			return Adapted{pack, job.Report}, err
		case job.State == "failed", job.State == "cancelled":
			return Adapted{}, &Error{CodeInput, cmp.Or(job.Error, "the job was cancelled")}
		}
		watch(job.JobStatus)
		select {
		case <-ctx.Done():
			return Adapted{}, ctx.Err()
		case <-time.After(500 * time.Millisecond):
		}
	}
}

// Delete stops a job, and has the server drop its text and its pack.
func (s Server) Delete(ctx context.Context, id string) error {
	_, err := s.request(ctx, "DELETE", "/"+id, nil, nil)
	return err
}

func (s Server) request(ctx context.Context, method, path string, body []byte, out any) ([]byte, error) {
	a, err := fetch(ctx, method, "api/jobs"+path, s.Token, body)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, &Error{CodeLoad, "the server cannot be reached"}
	}
	if a.status/100 == 2 && (out == nil || json.Unmarshal(a.body, out) == nil) {
		return a.body, nil
	}
	var refusal struct{ Error string }
	_ = json.Unmarshal(a.body, &refusal) // a proxy answers in its own words
	e := &Error{CodeInput, cmp.Or(refusal.Error, fmt.Sprintf("the server answered with status %d", a.status))}
	if a.status == 401 {
		e.Code = CodeUsage
	} else if a.status >= 500 {
		e.Code = CodeLoad
	}
	return nil, e
}
