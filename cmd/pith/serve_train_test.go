package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/pith/pith/web"
)

func TestTrainingFlags(t *testing.T) {
	t.Setenv("PITH_TOKEN", "")
	for _, addr := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		runPith(t, "", "serve", "--train", "--addr", addr).fails(t, exitUsage, "needs a token")
	}
	runPith(t, "", "serve", "--data", "x").fails(t, exitUsage, "--train")
	t.Setenv("PITH_TOKEN", "sesame")
	if f := (jobFlags{on: true, data: "x"}); f.check(":0") != nil || f.token != "sesame" {
		t.Errorf("got %+v", f)
	}
}

// TestJobServerProcess is the process that the next test kills. It leaves out the site, which is slow to build.
func TestJobServerProcess(t *testing.T) {
	f := jobFlags{on: true, data: os.Getenv("PITH_TEST_JOBS")}
	if f.data == "" {
		t.Skip("it runs only as a child")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Fatal(f.serve(new(cobra.Command), http.NotFoundHandler(), func(h http.Handler) error {
		fmt.Printf("http://%s/api/jobs\n", listener.Addr())
		return web.Serve(t.Context(), listener, h)
	}))
}

func TestAKilledServerFinishesItsJobAfterARestart(t *testing.T) {
	folder := t.TempDir()
	start := func() (url string, kill func()) {
		server := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestJobServerProcess$")
		server.Env = append(os.Environ(), "PITH_TEST_JOBS="+folder)
		out, _ := server.StdoutPipe()
		if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		line, _ := bufio.NewReader(out).ReadString('\n')
		kill = func() { _, _ = server.Process.Kill(), server.Wait() }
		t.Cleanup(kill)
		return strings.TrimSpace(line), kill
	}
	ask := func(method, url, body string) []byte {
		request, _ := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		data, _ := io.ReadAll(response.Body)
		if response.StatusCode/100 != 2 {
			t.Fatalf("%s: %s", response.Status, data)
		}
		return data
	}
	var job struct {
		ID, State, Error string
		Progress         float64
	}
	await := func(url string, reached func() bool) {
		for ; !reached(); time.Sleep(5 * time.Millisecond) {
			if err := json.Unmarshal(ask("GET", url+"/"+job.ID, ""), &job); err != nil || job.Error != "" {
				t.Fatal(err, job.Error)
			}
		}
	}

	article, err := os.ReadFile("../../core/read/testdata/pandoc.txt")
	if err != nil {
		t.Fatal(err)
	}
	corpus := strings.Repeat(strings.ReplaceAll(string(article), "wheel", "zorwheel"), 30)
	url, kill := start()
	if err := json.Unmarshal(ask("POST", url, corpus), &job); err != nil {
		t.Fatal(err)
	}
	await(url, func() bool { return job.Progress > 0 })
	kill()
	corpora := func() []string {
		paths, _ := filepath.Glob(filepath.Join(folder, "*", "corpus*"))
		return paths
	}
	if len(corpora()) != 1 {
		t.Skip("the job ended before the server could be killed")
	}

	url, _ = start()
	await(url, func() bool { return job.State == "done" })
	pack := tempFile(t, "a.pack", string(ask("GET", url+"/"+job.ID+"/pack", "")))
	runPith(t, "", "model", "similar", "zorwheel", "--model", pack).ok(t)
	if left := corpora(); len(left) > 0 {
		t.Errorf("%s is still there", left)
	}
}
