package jobs

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pith/pith/core/train"
)

// echo makes a pack of the corpus itself. It works on a corpus that starts with "wait" until it is stopped.
func echo(ctx context.Context, _ settings, corpus []byte, progress func(float64)) ([]byte, *train.Report, error) {
	if strings.HasPrefix(string(corpus), "wait") {
		progress(0.5)
		<-ctx.Done()
		return nil, nil, ctx.Err()
	}
	return corpus, &train.Report{Words: len(corpus)}, nil
}

func echoAtOnce(_ context.Context, _ settings, corpus []byte, _ func(float64)) ([]byte, *train.Report, error) {
	return corpus, new(train.Report), nil
}

type fixture struct {
	*testing.T
	*httptest.Server
	queue  *Queue
	folder string
}

func serve(t *testing.T, folder, token string, l limits, adapt adapter) *fixture {
	t.Helper()
	q, err := open(folder, l, adapt)
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t, httptest.NewServer(q.Handler(http.NotFoundHandler(), token)), q, folder}
	t.Cleanup(f.stop)
	return f
}

func (f *fixture) stop() {
	f.Close()
	if err := f.queue.Close(); err != nil {
		f.Error(err)
	}
}

// want sends a request such as "GET /ID", with headers as pairs, and returns the body of the expected answer.
func (f *fixture) want(status int, request, body string, headers ...string) string {
	f.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, _ := http.NewRequestWithContext(f.Context(), method, f.URL+"/api/jobs"+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	response, err := f.Client().Do(r)
	if err != nil {
		f.Fatal(err)
	}
	return f.answer(response, status)
}

func (f *fixture) answer(response *http.Response, status int) string {
	f.Helper()
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	if response.StatusCode != status {
		f.Fatalf("status %d, want %d: %s", response.StatusCode, status, text)
	}
	return string(text)
}

func (f *fixture) status(text string) (s status) {
	f.Helper()
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		f.Fatal(err)
	}
	return s
}

func (f *fixture) submit(corpus string) string {
	f.Helper()
	return "/" + f.status(f.want(http.StatusAccepted, "POST", corpus)).ID
}

func (f *fixture) await(job string, want state) status {
	f.Helper()
	for {
		s := f.status(f.want(http.StatusOK, "GET "+job, ""))
		if s.State == want {
			return s
		} else if s.State != queued && s.State != running {
			f.Fatalf("the job ended as %+v", s)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func (f *fixture) has(text, phrase string) {
	f.Helper()
	if !strings.Contains(text, phrase) {
		f.Errorf("%q lacks %q", text, phrase)
	}
}

// keeps checks the names of all the files of all the jobs.
func (f *fixture) keeps(want string) {
	f.Helper()
	paths, _ := filepath.Glob(filepath.Join(f.folder, "job-*", "*"))
	for i := range paths {
		paths[i] = filepath.Base(paths[i])
	}
	if got := strings.Join(paths, " "); got != want {
		f.Errorf("the folder holds %q, want %q", got, want)
	}
}

// dial starts an upload by hand.
func (f *fixture) dial(header, body string) *net.TCPConn {
	f.Helper()
	conn, err := net.DialTCP("tcp", nil, f.Listener.Addr().(*net.TCPAddr))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { conn.Close() })
	fmt.Fprintf(conn, "POST /api/jobs HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n%s", header, body)
	return conn
}

func (f *fixture) reply(conn net.Conn, status int) string {
	f.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		f.Fatal(err)
	}
	return f.answer(response, status)
}

func TestAJobFromStartToEnd(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	job := f.submit("tide mill")
	if s := f.await(job, done); s.Progress != 1 || s.Report.Words != 9 || len(s.ID) < 26 || s.Expires.IsZero() {
		t.Errorf("got %+v", s)
	}
	f.keeps("job.json model.pack")
	f.has(f.want(http.StatusOK, "POST "+job+"/cancel", ""), `"done"`)
	f.has(f.want(http.StatusOK, "GET "+job+"/pack", ""), "tide mill")
	f.want(http.StatusNotFound, "GET", "") // ids are never listed
	f.want(http.StatusNoContent, "DELETE "+job, "")
	f.want(http.StatusNotFound, "GET "+job, "")
	f.keeps("")
}

func TestCancelAndDeleteFreeTheQueue(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	first, second, third, last := f.submit("wait"), f.submit("wait"), f.submit("wait"), f.submit("go")
	f.await(first, running)
	if ahead := f.await(last, queued).Ahead; ahead != 3 {
		t.Errorf("%d are ahead", ahead)
	}
	f.want(http.StatusConflict, "GET "+first+"/pack", "")
	f.want(http.StatusNoContent, "DELETE "+second, "")
	f.has(f.want(http.StatusOK, "POST "+first+"/cancel", ""), `"cancelled"`)
	f.await(third, running)
	f.want(http.StatusNoContent, "DELETE "+third, "")
	f.await(last, done)
	f.want(http.StatusNoContent, "DELETE "+last, "")
	f.keeps("job.json")
}

func TestQueueLimits(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	var job string
	for range 8 {
		job = f.submit("wait")
	}
	f.has(f.want(http.StatusTooManyRequests, "POST", "wait"), "8 jobs")
	f.want(http.StatusOK, "POST "+job+"/cancel", "")
	f.submit("wait")

	l := defaultLimits
	l.stored = 2
	f = serve(t, t.TempDir(), "", l, echo)
	f.await(f.submit("a"), done)
	f.await(f.submit("b"), done)
	f.has(f.want(http.StatusTooManyRequests, "POST", "c"), "delete some")
}

func TestSizeLimit(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	corpus := "wait" + strings.Repeat(" ", 64<<20-4)
	f.want(http.StatusNoContent, "DELETE "+f.submit(corpus), "")
	f.has(f.reply(f.dial(fmt.Sprint("Content-Length: ", len(corpus)+1), ""), http.StatusRequestEntityTooLarge), "64 MB")
	unannounced := f.dial("Transfer-Encoding: chunked", fmt.Sprintf("%x\r\n%s.\r\n0\r\n\r\n", len(corpus)+1, corpus))
	f.reply(unannounced, http.StatusRequestEntityTooLarge)
	f.keeps("")
}

func TestTimeLimits(t *testing.T) {
	l := defaultLimits
	l.runTime = time.Millisecond
	f := serve(t, t.TempDir(), "", l, echo)
	path := f.submit("wait")
	f.has(f.await(path, failed).Error, "past the limit")
	f.keeps("job.json")

	_, _ = f.queue.with(path[1:], func(j *job) error {
		j.Expires = j.Expires.Add(-l.lifetime - time.Second)
		return nil
	})
	f.want(http.StatusNotFound, "GET "+path, "")
	f.keeps("")
}

func TestBadSubmissions(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	f.has(f.want(http.StatusBadRequest, "POST", ""), "empty")
	for query, phrase := range map[string]string{"method=magic": "cca", "epochs=few": "number", "colour=red": "min-count", "model=../x": "general"} {
		f.has(f.want(http.StatusBadRequest, "POST ?"+query, "text"), phrase)
	}
	f.want(http.StatusUnsupportedMediaType, "POST", "text", "Content-Type", "multipart/form-data; boundary=x")
	cut := f.dial("Content-Length: 100", "only this")
	if err := cut.CloseWrite(); err != nil {
		t.Fatal(err)
	}
	f.has(f.reply(cut, http.StatusBadRequest), "cut short after 9 bytes")
	f.keeps("")
}

func TestUnusableCorporaFailWithAReason(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, adapt)
	f.has(f.await(f.submit("Three short words."), failed).Error, "words")
	f.has(f.await(f.submit("Caf\xe9"), failed).Error, "not UTF-8")
	f.keeps("job.json job.json")
}

func TestASlowClientLosesItsPlace(t *testing.T) {
	l := defaultLimits
	l.unfinished, l.uploadGrace = 1, 50*time.Millisecond
	f := serve(t, t.TempDir(), "", l, echo)
	f.has(f.reply(f.dial("Content-Length: 100", "a"), http.StatusRequestTimeout), "slower")
	drip := f.dial("Content-Length: 100000", "")
	go func() {
		for err := error(nil); err == nil; time.Sleep(5 * time.Millisecond) {
			_, err = drip.Write([]byte("a"))
		}
	}()
	_, _ = io.Copy(io.Discard, drip) // until the server hangs up
	f.keeps("")
	if err := f.queue.reserve(); err != nil {
		t.Error(err)
	}
}

func TestAStalledUploadHoldsUpNobodyElse(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	slow := f.dial("Content-Length: 4", "ti")
	f.await(f.submit("mill"), done)
	fmt.Fprint(slow, "de")
	f.await("/"+f.status(f.reply(slow, http.StatusAccepted)).ID, done)
}

func TestAFullDisk(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no device that is always full")
	}
	folder := t.TempDir()
	f := serve(t, folder, "", defaultLimits, func(context.Context, settings, []byte, func(float64)) ([]byte, *train.Report, error) {
		jobs, _ := filepath.Glob(filepath.Join(folder, "job-*"))
		return []byte("pack"), nil, os.Symlink("/dev/full", filepath.Join(jobs[0], packFile+".part"))
	})
	message := f.await(f.submit("text"), failed).Error
	if f.has(message, "no space left"); strings.Contains(message, folder) {
		t.Errorf("%q gives the folder away", message)
	}
	f.keeps("job.json")
}

func TestOtherSitesAreRefused(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	job := f.submit("wait")
	for _, headers := range [][]string{
		{"Origin", "https://other.example"},
		{"Origin", "null"},
		{"Origin", "http://127.0.0.1:1"},
		{"Sec-Fetch-Site", "cross-site"},
		{"Sec-Fetch-Site", "same-site"},
		{"Host", "other.example", "Origin", "http://other.example", "Sec-Fetch-Site", "same-origin"},
		{"Host", "localhost.other.example"},
	} {
		for _, request := range []string{"POST", "GET " + job, "GET " + job + "/pack", "POST " + job + "/cancel", "DELETE " + job} {
			f.want(http.StatusForbidden, request, "text", headers...)
		}
	}
	for _, host := range []string{"localhost:8080", "[::1]:8080", "127.0.0.1"} {
		f.want(http.StatusOK, "GET "+job, "", "Host", host, "Origin", "http://"+host)
	}
}

func TestToken(t *testing.T) {
	f := serve(t, t.TempDir(), "sesame", defaultLimits, echo)
	for _, given := range []string{"", "sesame", "Bearer", "Bearer sesam", "Basic sesame"} {
		f.want(http.StatusUnauthorized, "POST", "text", "Authorization", given)
	}
	f.want(http.StatusAccepted, "POST", "text", "Authorization", "Bearer sesame", "Host", "pith.example")
	f.want(http.StatusForbidden, "POST", "text", "Authorization", "Bearer sesame", "Origin", "https://other.example")
}

func TestJobsOutlastTheServer(t *testing.T) {
	f := serve(t, t.TempDir(), "", defaultLimits, echo)
	old, busy, next := f.submit("old"), f.submit("wait"), f.submit("next")
	f.await(busy, running)
	if _, err := Open(f.folder); err == nil {
		t.Fatal("two servers share a folder")
	}
	f.stop()
	f = serve(t, f.folder, "", defaultLimits, echoAtOnce)
	for job, pack := range map[string]string{old: "old", busy: "wait", next: "next"} {
		f.await(job, done)
		f.has(f.want(http.StatusOK, "GET "+job+"/pack", ""), pack)
	}
}

// testdata/version1 is a data folder as a killed server leaves it. Every release must carry on from it.
func TestAFolderOfVersion1(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/version1")); err != nil {
		t.Fatal(err)
	}
	f := serve(t, folder, "", defaultLimits, echoAtOnce)
	id := func(letter string) string { return "/" + strings.Repeat(letter, 26) }
	f.await(id("A"), done)
	f.has(f.await(id("B"), failed).Error, "died 3 times")
	f.has(f.want(http.StatusOK, "GET "+id("C"), ""), "sluice")
	f.keeps("job.json model.pack job.json job.json model.pack notes.txt")
	if _, err := fs.Stat(os.DirFS(folder), folderPrefix+id("D")[1:]); err == nil {
		t.Error("half an upload is still there")
	}
}
