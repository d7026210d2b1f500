package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// peerLimit is how long a peer may take over one text.
const peerLimit = 30 * time.Second

// A measure is what a piece of work took.
type measure struct {
	Time    time.Duration
	Peak    int // bytes of memory
	Output  string
	Stopped bool // at the time limit
}

func (m measure) String() string {
	if m.Stopped {
		return fmt.Sprintf("over %.0f s", m.Time.Seconds())
	}
	return milliseconds(m.Time)
}

// against says how many times as long m took as ours.
func (m measure) against(ours time.Duration) string {
	if m.Stopped {
		return "over " + times(m.Time, ours)
	}
	return times(m.Time, ours)
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// setting returns a path that make bench has put in the environment.
func setting(b *testing.B, name string, under ...string) string {
	b.Helper()
	if os.Getenv(name) == "" {
		b.Skipf("%s is not set: run make bench", name)
	}
	return filepath.Join(os.Getenv(name), filepath.Join(under...))
}

// runProcess measures a command from its start to its end.
func runProcess(b *testing.B, limit time.Duration, command ...string) (m measure) {
	b.Helper()
	cmd := exec.Command(setting(b, "TOOLS", "python"), append([]string{"-S", "measure.py", fmt.Sprint(limit.Seconds())}, command...)...)
	var messages strings.Builder
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v\n%s", err, &messages)
	}
	check(b, json.Unmarshal(out, &m))
	return m
}

// runSumy measures one of sumy's methods on news prose, from text to summary. Start-up is not counted.
func runSumy(b *testing.B, method string, words int) measure {
	b.Helper()
	const startUp = 3 * time.Second // allowed on top of the limit
	m := runProcess(b, peerLimit+startUp, setting(b, "TOOLS", "python"), "sumy_peer.py", method, newsFile(b, words), strconv.Itoa(budget))
	if m.Stopped {
		return measure{Time: peerLimit, Peak: m.Peak, Stopped: true}
	}
	var runs []time.Duration
	check(b, json.Unmarshal([]byte(m.Output), &runs))
	m.Time = median(runs)
	return m
}
