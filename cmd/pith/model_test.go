package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func wantIn(t *testing.T, got string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			t.Errorf("%q lacks %q", got, phrase)
		}
	}
}

func TestPackedModelIsInspectedAndExported(t *testing.T) {
	source := tempFile(t, "v.txt", "fern 1 0.1\nkelp -1 0\nsea level 0 1\nmoss 1 0.2\n")
	model := filepath.Join(t.TempDir(), "m.pith")
	packed := runPith(t, "", "model", "pack", source, "--counts", tempFile(t, "c", "moss 9\nfern 5\nkelp 1"), "--words", "2", "--bits", "8", "-o", model)
	wantIn(t, packed.ok(t)+packed.stderr, "2 words, 2 dimensions", "Quantization error", "skipped")
	wantIn(t, runPith(t, "", "model", "info", model, "--format", "json").ok(t), `"words":2`, `"version":1`)
	wantIn(t, runPith(t, "", "model", "similar", "Fern", "--model", model).ok(t), "moss  0.99")
	wantIn(t, runPith(t, "", "model", "export", model).ok(t), "2 2\nmoss ")
	wantIn(t, runPith(t, "", "model", "eval", tempFile(t, "t", "fern moss 9\nfern oak 1"), "--model", model).ok(t), "50.0%")

	runPith(t, "", "model", "similar", "oak", "--model", model).fails(t, exitInput, `"oak"`)
	runPith(t, "", "model", "info", tempFile(t, "page.pith", "<!doctype html>")).fails(t, exitInput, "page.pith", "HTML")
	runPith(t, "", "model", "info", "legal").fails(t, exitInput, "general")
	runPith(t, "", "model", "pack", source, "--bits", "3", "-o", model).fails(t, exitUsage, "2, 4 or 8")
	runPith(t, "", "model", "pack", source, "-o", source).fails(t, exitUsage, "is an input")
}

func TestTrainThenAdapt(t *testing.T) {
	var text strings.Builder
	for i := range 600 {
		fmt.Fprintf(&text, "Gate%d opens when tide%d turns near quay%d.\n", i%5, i%7, i%3)
	}
	plain, dir := tempFile(t, "a.txt", text.String()), t.TempDir()
	model, pack := filepath.Join(dir, "m.pith"), filepath.Join(dir, "m.pack")
	trained := func(stdin, corpus string) string {
		runPith(t, stdin, "train", corpus, "--dims", "8", "--threads", "1", "-o", model).ok(t)
		return runPith(t, "", "model", "export", model).ok(t)
	}
	cases := tempFile(t, "c.jsonl", fmt.Sprintf(`{"id":"a","words":9,"documents":[{"text":%q}]}`, text.String()))
	if want := trained("", plain); trained(text.String(), "-") != want || trained("", filepath.Dir(cases)) != want {
		t.Error("a pipe or a case file gives other vectors than the plain file")
	}

	page := tempFile(t, "b.md", strings.ReplaceAll(text.String(), "quay0", "**wharf**"))
	wantIn(t, runPith(t, "", "adapt", page, "--model", model, "--threads", "1", "-o", pack).ok(t), "Words added: 1\n  wharf")
	runPith(t, "", "model", "info", pack).fails(t, exitInput, "another base", "BASE.pith+")
	runPith(t, "", "adapt", "--lexicon", tempFile(t, "l", "jetty wharf"), "--model", model+"+"+pack, "-o", pack).ok(t)
	wantIn(t, runPith(t, "", "model", "similar", "jetty", "-n", "1", "--model", model+"+"+pack).ok(t), "wharf")

	runPith(t, "", "adapt", tempFile(t, "e.txt", ""), "-o", pack).fails(t, exitInput, "empty")
	runPith(t, "Too short.", "train", "-", "-o", model).fails(t, exitInput, "too small")
	runPith(t, "", "train", plain, "missing.txt", "-o", model).fails(t, exitInput, "missing.txt")
	runPith(t, "", "train", plain, "-o", filepath.Join(dir, "no", "m")).fails(t, exitInput, "cannot write")
	runPith(t, "", "train", plain, "--epochs", "0", "-o", model).fails(t, exitUsage, "--epochs")
	runPith(t, "", "adapt", plain, "--method", "pca", "-o", pack).fails(t, exitUsage, "cca")
	runPith(t, "", "model", "info", model+"+"+pack).ok(t) // no failed run harmed either
}

func TestFullDiskKeepsTheOldFile(t *testing.T) {
	path := tempFile(t, "m.pith", "old")
	err := streamFile(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return &fs.PathError{Op: "write", Path: "temporary", Err: syscall.ENOSPC}
	})
	kept, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) || string(kept) != "old" || len(entries) != 1 {
		t.Errorf("got %v, %q and %d files", err, kept, len(entries))
	}
}

func TestOutputNeverReplacesAnInput(t *testing.T) {
	dir := t.TempDir()
	model, pack := filepath.Join(dir, "m.pith"), filepath.Join(dir, "m.pack")
	lexicon, cases := tempFile(t, "l", "fern kelp"), tempFile(t, "c.jsonl", strings.Repeat(fitCase, 20))
	runPith(t, "fern 1 0.1\nkelp 0 1\n", "model", "pack", "-", "-o", model).ok(t)
	runPith(t, "", "adapt", "--lexicon", lexicon, "--model", model, "-o", pack).ok(t)
	for _, args := range [][]string{
		{"fit", cases, "-o", cases},
		{"fit", cases, "--model", model + "+" + pack, "-o", pack},
		{"adapt", "--lexicon", lexicon, "-o", lexicon},
		{"adapt", "--lexicon", lexicon, "--model", model, "-o", model},
		{"adapt", "--lexicon", lexicon, "--model", model + "+" + pack, "-o", model},
		{"model", "export", model, "-o", model},
	} {
		runPith(t, "", args...).fails(t, exitUsage, "is an input")
	}
}
