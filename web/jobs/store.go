package jobs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/pith/pith/internal/whole"
)

// formatVersion is that of a job's folder, which docs/formats.md describes.
const formatVersion = 1

const (
	folderPrefix = "job-"
	recordFile   = "job.json"
	corpusFile   = "corpus.txt"
	packFile     = "model.pack"
)

// A store is the data folder. A job exists once its record does, and each file is whole or absent.
type store struct {
	folder string
	lock   *flock.Flock
}

func openStore(folder string) (*store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	s := &store{folder, flock.New(filepath.Join(folder, "jobs.lock"))}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another server is using %s", folder)
	}
	return s, nil
}

func (s *store) close() error { return s.lock.Close() }

func (s *store) path(id, file string) string { return filepath.Join(s.folder, folderPrefix+id, file) }

// load returns the jobs, oldest first, and clears away what a killed server left.
func (s *store) load() ([]*job, error) {
	entries, err := os.ReadDir(s.folder)
	if err != nil {
		return nil, err
	}
	var jobs []*job
	for _, entry := range entries {
		id, ok := strings.CutPrefix(entry.Name(), folderPrefix)
		if !ok || !entry.IsDir() || len(id) < 26 || strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
			continue // not one of rand.Text's, so not ours
		}
		j, err := s.loadJob(id)
		if err != nil {
			return nil, err
		}
		if j != nil {
			jobs = append(jobs, j)
		}
	}
	slices.SortFunc(jobs, func(a, b *job) int { return a.Created.Compare(b.Created) })
	return jobs, nil
}

func (s *store) loadJob(id string) (*job, error) {
	record, err := s.read(id, recordFile)
	if errors.Is(err, fs.ErrNotExist) { // its upload never ended
		return nil, s.remove(id)
	} else if err != nil {
		return nil, err
	}
	j := new(job)
	switch err := json.Unmarshal(record, j); {
	case j.Version > formatVersion:
		return nil, fmt.Errorf("%s is from a later release of Pith", s.path(id, recordFile))
	case err != nil || j.ID != id:
		return nil, fmt.Errorf("%s is damaged: delete its folder", s.path(id, recordFile))
	case j.finished():
		return j, s.dropCorpus(id)
	}
	return j, nil
}

func (s *store) receive(id string, corpus io.Reader) error {
	if err := os.Mkdir(s.path(id, ""), 0o700); err != nil {
		return err
	}
	return s.write(id, corpusFile, corpus)
}

func (s *store) save(j *job) error {
	record, err := json.Marshal(j)
	if err != nil {
		return err
	}
	return s.write(j.ID, recordFile, bytes.NewReader(record))
}

func (s *store) savePack(id string, pack []byte) error {
	return s.write(id, packFile, bytes.NewReader(pack))
}

func (s *store) write(id, file string, content io.Reader) error {
	path := s.path(id, file)
	return whole.Write(path, path+".part", 0o600, whole.From(content))
}

func (s *store) read(id, file string) ([]byte, error) { return os.ReadFile(s.path(id, file)) }

func (s *store) dropCorpus(id string) error { return os.RemoveAll(s.path(id, corpusFile)) }

func (s *store) remove(id string) error { return os.RemoveAll(s.path(id, "")) }

// diskError tells a client what went wrong, but not where the server keeps its files.
func diskError(err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		err = cause
	}
	return refusef(http.StatusInsufficientStorage, "the server cannot use its data folder: %v", err)
}
