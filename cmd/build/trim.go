package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Two libraries import net/http for a side that no browser runs. The linker must keep every package's
// initialization, which here means TLS and its ciphers: half a megabyte, gzipped, in each program.
// So the browser's programs are built without those files. One that came to need them would fail to compile.
var trims = []struct {
	module  string
	without []string
	with    files
}{
	{
		module:  "github.com/maxence-charriere/go-app/v9",
		without: []string{"pkg/app/http.go", "pkg/app/resource.go", "pkg/app/static.go"},
		// Pith has none of go-app's static resources, so no path is rewritten.
		with: files{"pkg/app/paths.go": []byte(`package app
type Handler struct{}
func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }`)},
	},
	{module: "codeberg.org/readeck/go-readability/v2", without: []string{"readability.go"}},
}

// trimOverlay writes an overlay into work, and returns the go command's flag for it. Files in the module cache
// cannot be overlaid, so it replaces each library by a folder that exists only in the overlay.
func trimOverlay(work string) (string, error) {
	goMod, err := os.ReadFile("go.mod")
	if err != nil {
		return "", err
	}
	replace, made := map[string]string{}, files{}
	for i, trim := range trims {
		dir, err := moduleDir(trim.module)
		if err != nil {
			return "", err
		}
		folder := fmt.Sprint("./_trimmed/", i) // relative, since programs record it
		goMod = fmt.Appendf(goMod, "\nreplace %s => %s\n", trim.module, folder)
		err = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
			if (strings.HasSuffix(name, ".go") || name == "go.mod") && !slices.Contains(trim.without, name) {
				replace[path.Join(folder, name)] = filepath.Join(dir, name)
			}
			return err
		})
		if err != nil {
			return "", err
		}
		maps.Copy(made, trim.with.under(folder))
	}
	made["go.mod"] = goMod
	return writeOverlay(work, made, replace)
}

func moduleDir(module string) (string, error) {
	out, err := goTool("js", "wasm", "mod", "download", "-json", module)
	var found struct{ Dir string }
	if err == nil {
		err = json.Unmarshal([]byte(out), &found)
	}
	return found.Dir, err
}
