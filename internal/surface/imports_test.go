package surface

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/pith/pith/"
	root   = "../../"
)

type listed struct {
	Name, ImportPath, Dir  string
	GoFiles, Imports, Deps []string
}

func list(t *testing.T, goos string, patterns ...string) (packages []listed) {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list", "-json=Name,ImportPath,Dir,GoFiles,Imports,Deps"}, patterns...)...)
	cmd.Dir, cmd.Stderr = root, os.Stderr
	if goos == "js" {
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	}
	out, err := cmd.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var p listed
		err = decoder.Decode(&p)
		packages = append(packages, p)
	}
	if err != nil || len(packages) == 0 {
		t.Fatalf("listing %v: %v", patterns, err)
	}
	return packages
}

func TestImportRules(t *testing.T) {
	for _, rule := range []struct {
		why, goos, packages string
		direct              bool // it binds only the packages' own imports
		banned              []string
	}{
		{"core stands alone", "", "./core/...", false, []string{"app", "web", "models", "cmd"}},
		{"core does no file, network or DOM work", "js", "./core/...", true, []string{"os", "net/http", "net/rpc", "syscall"}},
		{"the UI links no numerics", "js", "./app", false, []string{"core", "models", "gonum.org"}},
		{"the engine is in the first load", "js", "./app/engine", false, []string{"core/read", "core/train", "models", "net/http", "text/template"}},
		{"workers fetch their models", "js", "./app/reader", false, []string{"core/train", "models"}},
		{"workers fetch their models", "js", "./app/trainer", false, []string{"core/read", "models", "net/http"}},
		{"tools are not shipped", "", "./cmd/pith", false, []string{"testing", "github.com/go-rod", "github.com/evanw"}},
	} {
		for _, p := range list(t, rule.goos, rule.packages) {
			imports := p.Deps
			if p.Name == "main" && strings.HasPrefix(p.ImportPath, module+"core/") {
				continue // a tool for the evaluation, which nothing imports
			}
			if rule.direct {
				imports = p.Imports
			}
			for _, path := range imports {
				if slices.ContainsFunc(rule.banned, func(banned string) bool {
					return strings.HasPrefix(strings.TrimPrefix(path, module)+"/", banned+"/")
				}) {
					t.Errorf("%s imports %s, but %s", p.ImportPath, path, rule.why)
				}
			}
		}
	}
}
