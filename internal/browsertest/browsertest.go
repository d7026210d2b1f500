// Package browsertest runs the built site in a real Chromium.
//
// A test package calls Main from TestMain. The site is built, and the browser started, once and on first use.
// PITH_DIST names a finished build to use instead, and PITH_BROWSER a browser that is not on the PATH.
// With -short, tests that need either are skipped.
package browsertest

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
)

var cleanups []func()

// Main runs a package's tests, and then removes the build and ends the browser.
func Main(m *testing.M) {
	m.Run() // the test binary exits with its result when TestMain returns
	for _, cleanup := range cleanups {
		cleanup()
	}
}

// Root returns the root of the module.
var Root = sync.OnceValue(func() string {
	out, _ := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(out)))
})

// Build builds the site into dir, as dir/site and dir/pith.html. Builds differ if their versions do.
func Build(dir, version string) error {
	build := exec.Command("go", "run", "./cmd/build", "-o", dir, "-version", version, "site")
	build.Dir = Root()
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the site: %w\n%s", err, out)
	}
	return nil
}

var dist = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("PITH_DIST"); dir != "" {
		return dir, nil
	}
	dir, err := os.MkdirTemp("", "pith-dist")
	if err != nil {
		return "", err
	}
	cleanups = append(cleanups, func() { _ = os.RemoveAll(dir) })
	return dir, Build(dir, "v0.0.0-test")
})

// Dist returns the folder of the shared build, which holds site and pith.html. Do not change it.
func Dist(t testing.TB) string { return need(t, dist) }

var browser = sync.OnceValues(func() (*rod.Browser, error) {
	found, _ := launcher.LookPath()
	bin := cmp.Or(os.Getenv("PITH_BROWSER"), found)
	if bin == "" {
		return nil, errors.New("no browser: install Chromium (apt-get install chromium), or name one in PITH_BROWSER")
	}
	l := launcher.New().Bin(bin).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1") // tests reach their own servers only
	url, err := l.Launch()
	if err != nil {
		return nil, err
	}
	b := rod.New().ControlURL(url).NoDefaultDevice()
	cleanups = append(cleanups, func() {
		if b.Close() != nil {
			l.Kill()
		}
		l.Cleanup()
	})
	return b, b.Connect()
})

func need[T any](t testing.TB, get func() (T, error)) T {
	t.Helper()
	if testing.Short() {
		t.Skip("needs the built site and a browser")
	}
	value, err := get()
	if err != nil {
		t.Fatal(err)
	}
	return value
}
