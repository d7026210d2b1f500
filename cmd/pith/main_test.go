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

func TestBadUsageIsNamedBeforeAnyWork(t *testing.T) {
	for line, phrase := range map[string]string{
		"train a --dims x -o m":                  `--dims: "x" is not a whole number`,
		"fit a --seed -1 -o m":                   "from 0 up",
		"summarize --words 99999999999999999999": "too large",
		"model pack a --words 0 -o m":            "--words must be above 0",
		"train a -o -":                           "the name of a file",
		"fit a --output=":                        "the name of a file",
		"fit - - -o m":                           "only once",
		"rouge - -":                              "only once",
		"adapt --lexicon a --max-vectors 9 -o m": "for a corpus",
		"model info news --model science":        "a second time",
	} {
		runPith(t, "", strings.Fields(line)...).fails(t, exitUsage, phrase)
	}
}

func TestMessagesKeepControlCharactersFromTheTerminal(t *testing.T) {
	const name = "no\x1b[2Jfile"
	runPith(t, "", "summarize", name).fails(t, exitInput, "no [2Jfile")
	runPith(t, "Oak lasts.", "summarize", "-", name).fails(t, exitInput, "skipped no [2Jfile")
}
