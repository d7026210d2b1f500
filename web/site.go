package web

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

const module = "github.com/pith/pith"

// Site returns the files of the site. A binary from make build holds them. Any other makes them
// from its own source with the go command, and says so to log.
func Site(ctx context.Context, log io.Writer) (fs.FS, error) {
	if embedded != "" {
		return zip.NewReader(strings.NewReader(embedded), int64(len(embedded)))
	}
	data, err := siteFromSource(ctx, log)
	if err != nil {
		return nil, fmt.Errorf("this binary holds no site, and could not make one (a release or make build gives one that does): %w", err)
	}
	return zip.NewReader(bytes.NewReader(data), int64(len(data)))
}

func siteFromSource(ctx context.Context, log io.Writer) ([]byte, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cache = filepath.Join(cache, "pith")
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return nil, err
	}
	// Only a binary from go install MODULE@VERSION has a sum, and only its source never changes.
	var version, kept string
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == module && info.Main.Sum != "" {
		version = info.Main.Version
		kept = filepath.Join(cache, "site-"+version+".zip")
		if data, err := os.ReadFile(kept); err == nil {
			return data, nil
		}
	}
	work, err := os.MkdirTemp(cache, "")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	source, err := sourceDir(ctx, version, work)
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(log, "pith: building the site, which takes a minute or two the first time")
	build := goCommand(ctx, source, "run", "./cmd/build", "-o", work, "-version", version, "zip")
	build.Stderr = log
	if err := build.Run(); err != nil {
		return nil, err
	}
	made := filepath.Join(work, "site.zip")
	data, err := os.ReadFile(made)
	if err == nil && kept != "" {
		err = os.Rename(made, kept)
	}
	return data, err
}

// sourceDir finds the module at a version, or else the checkout that this binary was built in or is run in.
func sourceDir(ctx context.Context, version, work string) (string, error) {
	find := goCommand(ctx, work, "mod", "download", "-json", module+"@"+version)
	if version == "" {
		_, file, _, _ := runtime.Caller(0)
		find = goCommand(ctx, "", "list", "-m", "-e", "-json", module)
		if _, err := os.Stat(file); err == nil {
			find.Dir = filepath.Dir(file)
		}
	}
	out, err := find.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", err
	}
	var found struct {
		Dir   string
		Error any
	}
	if json.Unmarshal(out, &found) != nil || found.Dir == "" {
		return "", fmt.Errorf("its source was not found: %v", found.Error)
	}
	if version == "" {
		return found.Dir, nil
	}
	// The build uses overlays, which the go command refuses inside its module cache.
	source := filepath.Join(work, "source")
	return source, os.CopyFS(source, os.DirFS(found.Dir))
}

func goCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOWORK=off", "GOOS=", "GOARCH=")
	return cmd
}
