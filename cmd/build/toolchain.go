package main

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// goTool runs the go command for a platform, and returns what it printed.
func goTool(goos, goarch string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], goos, goarch, err)
	}
	return strings.TrimSpace(string(out)), nil
}

// goGlue returns the path of wasm_exec.js, which works only with programs from its own toolchain.
func goGlue() (string, error) {
	root, err := goTool("js", "wasm", "env", "GOROOT")
	return filepath.Join(root, "lib", "wasm", "wasm_exec.js"), err
}

// reproducible keeps the builder's paths and the state of the checkout out of a program.
var reproducible = []string{"-trimpath", "-buildvcs=false"}

// buildWASM returns a program, gzipped. Linking and compressing take seconds, so the result is cached
// under the build IDs of its packages, which cover their source, the flags and the toolchain.
func buildWASM(pkg, overlay string) ([]byte, error) {
	flags := slices.Concat(reproducible, []string{"-ldflags=-s -w"})
	ids, err := goTool("js", "wasm", slices.Concat([]string{"list", "-deps", "-export", "-f", "{{.BuildID}}"}, flags, []string{overlay, pkg})...)
	if err != nil {
		return nil, err
	}
	cache, err := cacheDir()
	if err != nil {
		return nil, err
	}
	cached := filepath.Join(cache, fmt.Sprintf("%x.gz", sha256.Sum256(fmt.Append(nil, flags, ids))))
	if data, err := os.ReadFile(cached); err == nil {
		return data, nil
	}
	log.Printf("linking %s", pkg)
	work, err := os.MkdirTemp(cache, "")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	file := filepath.Join(work, "program")
	if _, err := goTool("js", "wasm", slices.Concat([]string{"build", "-o", file}, flags, []string{overlay, pkg})...); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	data = gzipped(data, gzip.BestCompression)
	if err := os.WriteFile(file, data, 0o644); err != nil {
		return nil, err
	}
	return data, os.Rename(file, cached)
}

// cacheDir returns the folder of linked programs, less those made over a week ago.
func cacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir = filepath.Join(dir, "pith", "wasm")
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 7*24*time.Hour {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
	return dir, os.MkdirAll(dir, 0o755)
}

func commandName(goos string) string {
	if goos == "windows" {
		return "pith.exe"
	}
	return "pith"
}

// buildCommand builds pith with the site inside. An overlay shows the compiler web/site.zip,
// so that nothing is written into the source.
func buildCommand(s *site, goos, goarch, out string, flags ...string) error {
	work, err := os.MkdirTemp("", "pith-build")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	overlay, err := writeOverlay(work, files{"web/site.zip": s.files.zip(stored)}, map[string]string{})
	if err != nil {
		return err
	}
	_, err = goTool(goos, goarch, slices.Concat([]string{"build"}, flags, []string{
		"-tags=embedsite", overlay,
		"-ldflags=-s -w -X main.version=" + s.version, "-o", out, "./cmd/pith",
	})...)
	return err
}

// writeOverlay returns the flag that shows the go command the made files, and the others that replace names.
func writeOverlay(work string, made files, replace map[string]string) (string, error) {
	for name := range made {
		replace[name] = filepath.Join(work, name)
	}
	made["overlay.json"] = []byte(literal(map[string]any{"Replace": replace}))
	return "-overlay=" + filepath.Join(work, "overlay.json"), made.write(work)
}

// gitVersion returns the tag of the commit, or else a version below every release that names the commit.
func gitVersion() string {
	if tag, err := exec.Command("git", "describe", "--tags", "--exact-match", "--match=v*").Output(); err == nil {
		return strings.TrimSpace(string(tag))
	}
	if commit, err := exec.Command("git", "rev-parse", "HEAD").Output(); err == nil {
		return fmt.Sprintf("v0.0.0-g%.12s", commit)
	}
	return "v0.0.0-dev"
}
