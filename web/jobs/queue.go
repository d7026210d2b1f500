// Package jobs adapts models on the server, for pith serve --train. docs/server.md describes its routes.
// It is a part of the pith command, not a library.
package jobs

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/pith/pith/core/train"
)

type limits struct {
	corpusBytes int64
	unfinished  int // jobs that are uploading, queued or running
	stored      int // all jobs
	attempts    int // a job that is there whenever the server dies may be why
	runTime     time.Duration
	lifetime    time.Duration // of a finished job
	// An upload has its grace, and then must keep up the rate, so that a slow client cannot hold a place for long.
	uploadGrace time.Duration
	uploadRate  int64 // bytes a second
}

var defaultLimits = limits{
	corpusBytes: 64 << 20, unfinished: 8, stored: 200, attempts: 3,
	runTime: time.Hour, lifetime: 24 * time.Hour,
	uploadGrace: 30 * time.Second, uploadRate: 40 << 10,
}

type state string

const (
	queued    state = "queued"
	running   state = "running"
	done      state = "done"
	failed    state = "failed"
	cancelled state = "cancelled"
)

// A status is what a client sees of a job.
type status struct {
	ID       string        `json:"id"`
	State    state         `json:"state"`
	Progress float64       `json:"progress"`
	Ahead    int           `json:"ahead"`
	Error    string        `json:"error,omitempty"`
	Report   *train.Report `json:"report,omitempty"`
	Created  time.Time     `json:"created"`
	Expires  time.Time     `json:"expires,omitzero"`
}

type job struct {
	status
	Version  int      `json:"version"`
	Settings settings `json:"settings"`
	Deaths   int      `json:"deaths,omitempty"` // of the server while it ran

	stop context.CancelFunc // while it runs
}

func (j *job) finished() bool { return j.State != queued && j.State != running }

// A Queue keeps jobs in a folder, and runs them one at a time.
type Queue struct {
	store  *store
	limits limits
	adapt  adapter
	wake   chan struct{}
	close  func()

	mu        sync.Mutex
	jobs      []*job // oldest first
	uploading int
}

// Open takes over a folder, and carries on with the jobs in it.
func Open(folder string) (*Queue, error) { return open(folder, defaultLimits, adapt) }

func open(folder string, l limits, adapt adapter) (*Queue, error) {
	s, err := openStore(folder)
	if err != nil {
		return nil, err
	}
	q := &Queue{store: s, limits: l, adapt: adapt, wake: make(chan struct{}, 1)}
	if q.jobs, err = s.load(); err != nil {
		return nil, errors.Join(err, s.close())
	}
	for _, j := range q.jobs {
		if j.State != running {
			continue
		}
		j.State, j.Progress = queued, 0
		if j.Deaths++; j.Deaths >= l.attempts {
			q.finish(j, failed, fmt.Sprintf("the server died %d times while it ran this job", j.Deaths))
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	var work sync.WaitGroup
	work.Go(func() { q.work(ctx) })
	work.Go(func() { q.sweep(ctx) })
	q.close = func() {
		stop()
		work.Wait()
	}
	return q, nil
}

// Close stops the job that is running, which starts afresh after the next Open.
func (q *Queue) Close() error {
	q.close()
	return q.store.close()
}

func (q *Queue) submit(s settings, corpus io.Reader) (status, error) {
	if err := q.reserve(); err != nil {
		return status{}, err
	}
	j := &job{status: status{ID: rand.Text(), State: queued}, Version: formatVersion, Settings: s}
	err := q.store.receive(j.ID, corpus)

	q.mu.Lock()
	defer q.mu.Unlock()
	q.uploading--
	if j.Created = time.Now().UTC(); err == nil {
		err = q.store.save(j)
	}
	if err != nil {
		return status{}, errors.Join(err, q.store.remove(j.ID))
	}
	q.jobs = append(q.jobs, j)
	select {
	case q.wake <- struct{}{}:
	default:
	}
	return q.statusOf(j), nil
}

// reserve holds a place for an upload.
func (q *Queue) reserve() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.expire()
	switch {
	case unfinished(q.jobs)+q.uploading >= q.limits.unfinished:
		return refusef(http.StatusTooManyRequests, "the queue is full, with its limit of %d jobs: try again later", q.limits.unfinished)
	case len(q.jobs)+q.uploading >= q.limits.stored:
		return refusef(http.StatusTooManyRequests, "the server holds its limit of %d jobs: delete some, or try again later", q.limits.stored)
	}
	q.uploading++
	return nil
}

func unfinished(jobs []*job) (n int) {
	for _, j := range jobs {
		if !j.finished() {
			n++
		}
	}
	return n
}

// with calls f on a job while nothing else can change it, and returns the job's status afterwards.
func (q *Queue) with(id string, f func(*job) error) (status, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.expire()
	for _, j := range q.jobs {
		if sameSecret(j.ID, id) {
			err := f(j)
			return q.statusOf(j), err
		}
	}
	return status{}, refusef(http.StatusNotFound, "there is no such job: it may have expired or been deleted")
}

// sweep expires jobs when no request does.
func (q *Queue) sweep(ctx context.Context) {
	for {
		q.mu.Lock()
		q.expire()
		q.mu.Unlock()
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Minute):
		}
	}
}

// The callers of what follows hold q.mu.

func (q *Queue) statusOf(j *job) status {
	s := j.status
	if j.State == queued {
		s.Ahead = unfinished(q.jobs[:slices.Index(q.jobs, j)])
	}
	return s
}

// finish ends a job, unless it has ended already.
func (q *Queue) finish(j *job, end state, message string) {
	if j.finished() {
		return
	}
	if j.stop != nil {
		j.stop()
	}
	j.State, j.Error, j.Expires = end, message, time.Now().UTC().Add(q.limits.lifetime)
	// Saved first, so that a crash in between cannot leave a job to run without its corpus.
	if err := errors.Join(q.store.save(j), q.store.dropCorpus(j.ID)); err != nil {
		j.State, j.Error = failed, diskError(err).Error()
	}
}

func (q *Queue) delete(j *job) error {
	q.finish(j, cancelled, "")
	if err := q.store.remove(j.ID); err != nil {
		return err
	}
	q.jobs = slices.DeleteFunc(q.jobs, func(other *job) bool { return other == j })
	return nil
}

func (q *Queue) expire() {
	now := time.Now()
	q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool {
		return j.finished() && now.After(j.Expires) && q.store.remove(j.ID) == nil
	})
}
