// Clients loads a running pith serve --train, on loopback, while it trains. bench/server.sh calls it.
// It prints a table's row, and fails if any request did.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"os"
	"slices"
	"sync"
	"time"
)

var (
	port     = flag.Int("port", 0, "of the server, on 127.0.0.1")
	site     = flag.String("site", "", "a folder from pith site, whose files are asked for")
	corpus   = flag.String("corpus", "", "text that takes longer to train on than the run lasts")
	clients  = flag.Int("clients", 200, "how many at once")
	duration = flag.Duration("for", time.Minute, "how long")
)

func main() {
	flag.Parse()
	if err := run(fmt.Sprintf("http://127.0.0.1:%d/", *port)); err != nil {
		log.Fatal(err)
	}
}

func run(root string) error {
	text, err := os.ReadFile(*corpus)
	if err != nil {
		return err
	}
	job, err := decodeJob(http.Post(root+"api/jobs?epochs=100", "text/plain", bytes.NewReader(text)))
	if err != nil {
		return err
	}
	jobURL := root + "api/jobs/" + job.ID
	for job.Progress == 0 { // it counts the words first
		time.Sleep(100 * time.Millisecond)
		if job, err = decodeJob(http.Get(jobURL)); err != nil {
			return err
		}
	}
	targets, err := listTargets(root, jobURL)
	if err != nil {
		return err
	}

	tallies, end := make([]tally, *clients), time.Now().Add(*duration)
	var group sync.WaitGroup
	for i := range tallies {
		group.Go(func() { tallies[i].visit(targets, i, end) })
	}
	group.Wait()
	if job, err = decodeJob(http.Get(jobURL)); err != nil || job.State != "running" {
		return errors.Join(fmt.Errorf("the job was to run throughout, but it is %s", job.State), err)
	}
	return report(tallies)
}

type job struct {
	ID, State, Error string
	Progress         float64
}

func decodeJob(response *http.Response, err error) (j job, _ error) {
	if err != nil {
		return j, err
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&j); err != nil || j.Error == "" {
		return j, err
	}
	return j, errors.New(j.Error)
}

// A target is an address, and the size of the right answer if that is known.
type target struct {
	url  string
	size int64
}

// listTargets has each file of the site, and a look at the job after each.
func listTargets(root, jobURL string) (targets []target, _ error) {
	err := fs.WalkDir(os.DirFS(*site), "assets", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			targets = append(targets, target{root + path, info.Size()}, target{jobURL, 0})
		}
		return err
	})
	return append(targets, target{root, 0}), err
}

type tally struct {
	times  []time.Duration
	bytes  int64
	errors []error
}

// visit asks for one target after another, with no pause, over a connection of its own.
func (t *tally) visit(targets []target, next int, end time.Time) {
	client := &http.Client{Transport: new(http.Transport), Timeout: 30 * time.Second}
	for ; time.Now().Before(end); next++ {
		start := time.Now()
		size, err := get(client, targets[next%len(targets)])
		t.times, t.bytes = append(t.times, time.Since(start)), t.bytes+size
		if err != nil {
			t.errors = append(t.errors, err)
		}
	}
}

func get(client *http.Client, t target) (int64, error) {
	response, err := client.Get(t.url)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	size, err := io.Copy(io.Discard, response.Body)
	if err == nil && (response.StatusCode != http.StatusOK || t.size > 0 && size != t.size) {
		err = fmt.Errorf("%s: %s, %d bytes", t.url, response.Status, size)
	}
	return size, err
}

func report(tallies []tally) error {
	var all tally
	for _, t := range tallies {
		all.times, all.bytes, all.errors = append(all.times, t.times...), all.bytes+t.bytes, append(all.errors, t.errors...)
	}
	slices.Sort(all.times)
	n := len(all.times)
	fmt.Printf("| %d | %.0f | %d | %.1f | %d | %d | %d |\n", *clients, duration.Seconds(), n, float64(all.bytes)/1e9,
		len(all.errors), all.times[n/2].Milliseconds(), all.times[n*99/100].Milliseconds())
	return errors.Join(all.errors[:min(len(all.errors), 5)]...)
}
