package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

type outcome struct {
	stdout, stderr string
	code           int
}

// runPith runs a command line in this process.
func runPith(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{stdout.String(), stderr.String(), code}
}

// ok requires success, and returns standard output.
func (o outcome) ok(t *testing.T) string {
	t.Helper()
	if o.code != 0 {
		t.Fatalf("exit %d: %s", o.code, o.stderr)
	}
	return o.stdout
}

// fails requires an exit status, and a message that has each of the phrases.
func (o outcome) fails(t *testing.T, code int, phrases ...string) {
	t.Helper()
	if o.code != code {
		t.Errorf("exit %d, want %d: %s", o.code, code, o.stderr)
	}
	for _, phrase := range phrases {
		if !strings.Contains(o.stderr, phrase) {
			t.Errorf("message %q lacks %q", o.stderr, phrase)
		}
	}
}

// tempFile writes content to a new folder and returns its path.
func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion(t *testing.T) {
	if out := runPith(t, "", "--version").ok(t); !strings.HasPrefix(out, "pith version ") {
		t.Errorf("got %q", out)
	}
}

func TestUnknownFlag(t *testing.T) {
	runPith(t, "", "--colour").fails(t, exitUsage, "--colour", "--help")
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		if cmd.Runnable() && !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(rootCommand())
}

func TestInterruptEndsAWaitingRead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent, w := io.Pipe()
	defer w.Close()
	go cancel()
	if _, err := io.ReadAll(interruptible(ctx, silent)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
