package jobs

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/pith/pith/core/read"
	"github.com/pith/pith/core/train"
	"github.com/pith/pith/models"
)

// settings are what a client may choose. They are named as the flags of pith adapt.
type settings struct {
	Model    string `json:"model"`
	Method   string `json:"method,omitempty"`
	Epochs   int    `json:"epochs,omitempty"`
	MinCount int    `json:"minCount,omitempty"`
	Seed     int    `json:"seed,omitempty"`
}

func parseSettings(query url.Values) (settings, error) {
	s := settings{Model: "general"}
	names := map[string]*string{"model": &s.Model, "method": &s.Method}
	numbers := map[string]*int{"epochs": &s.Epochs, "min-count": &s.MinCount, "seed": &s.Seed}
	for key := range query {
		value := query.Get(key)
		switch n, err := strconv.Atoi(value); {
		case names[key] != nil:
			*names[key] = strings.ToLower(value)
		case numbers[key] == nil:
			return s, refusef(http.StatusBadRequest, "%q is not one of model, method, epochs, min-count and seed", key)
		case err != nil || n < 0:
			return s, refusef(http.StatusBadRequest, "%s takes a whole number, not %q", key, value)
		default:
			*numbers[key] = n
		}
	}
	if !slices.Contains(models.Names(), s.Model) {
		return s, refusef(http.StatusBadRequest, "the model %q is not one of %s", s.Model, strings.Join(models.Names(), ", "))
	}
	if err := s.options().Check(); err != nil {
		return s, refusef(http.StatusBadRequest, "%v", err)
	}
	return s, nil
}

func (s settings) options() train.AdaptOptions {
	threads := max(1, runtime.GOMAXPROCS(0)-1) // one core is left to answer requests
	return train.AdaptOptions{Method: s.Method, Epochs: s.Epochs, MinCount: s.MinCount, Seed: uint64(s.Seed), Threads: threads}
}

// An adapter does a job's work. Tests put in one that they can hold up.
type adapter func(ctx context.Context, s settings, corpus []byte, progress func(float64)) ([]byte, *train.Report, error)

func adapt(ctx context.Context, s settings, corpus []byte, progress func(float64)) ([]byte, *train.Report, error) {
	text, err := read.Decode(corpus, "")
	if err != nil {
		return nil, nil, fmt.Errorf("the corpus must be plain text: %w", err)
	}
	base, err := models.Open(s.Model)
	if err != nil {
		return nil, nil, err
	}
	o := s.options()
	o.Progress = progress
	return train.Adapt(ctx, base, train.Texts(text), o)
}

func (q *Queue) work(ctx context.Context) {
	for ctx.Err() == nil {
		if !q.runNext(ctx) {
			select {
			case <-ctx.Done():
			case <-q.wake:
			}
		}
	}
}

// runNext runs the oldest queued job, and reports whether there was one.
func (q *Queue) runNext(server context.Context) bool {
	ctx, stop := context.WithTimeout(server, q.limits.runTime)
	defer stop()
	j, corpus, err := q.start(stop)
	if j == nil {
		return false
	}
	var pack []byte
	var report *train.Report
	if err == nil {
		pack, report, err = q.adapt(ctx, j.Settings, corpus, func(done float64) {
			q.mu.Lock()
			defer q.mu.Unlock()
			if j.State == running {
				j.Progress = done
			}
		})
	}

	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case j.finished(): // by its client
	case err == nil:
		q.deliver(j, pack, report)
	case server.Err() != nil:
		j.State, j.Progress = queued, 0
		_ = q.store.save(j) // unsaved, it only counts as a death of the server
	case errors.Is(err, context.DeadlineExceeded):
		q.finish(j, failed, fmt.Sprintf("the job ran past the limit of %v: send less text, or use pith adapt", q.limits.runTime))
	default:
		q.finish(j, failed, err.Error())
	}
	return true
}

func (q *Queue) start(stop context.CancelFunc) (*job, []byte, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.IndexFunc(q.jobs, func(j *job) bool { return j.State == queued })
	if i < 0 {
		return nil, nil, nil
	}
	j := q.jobs[i]
	j.State, j.stop = running, stop
	corpus, err := q.store.read(j.ID, corpusFile)
	return j, corpus, diskError(errors.Join(err, q.store.save(j)))
}

func (q *Queue) deliver(j *job, pack []byte, report *train.Report) {
	if err := q.store.savePack(j.ID, pack); err != nil {
		q.finish(j, failed, diskError(err).Error())
		return
	}
	j.Progress, j.Report = 1, report
	q.finish(j, done, "")
}
