package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const static = "web/static"

// A bundle is a script or style sheet of web/static with all that it imports, minified.
type bundle struct {
	entry  string
	module bool
	// modules gives the source of imports, in place of any file. web/static/site.d.ts describes them.
	modules map[string]string
}

func (b bundle) build() ([]byte, error) {
	format := api.FormatIIFE
	if b.module {
		format = api.FormatESModule
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"./" + static + "/" + b.entry},
		Bundle:      true, Format: format, Target: api.ES2022, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Loader:  map[string]api.Loader{".svg": api.LoaderDataURL},
		Plugins: []api.Plugin{{Name: "pith", Setup: b.supply}},
	})
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func (b bundle) supply(build api.PluginBuild) {
	dir, _ := filepath.Abs(static) // run has found it
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if _, ok := b.modules[args.Path]; ok {
			return api.OnResolveResult{Path: args.Path, Namespace: "supplied"}, nil
		}
		return api.OnResolveResult{}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "supplied"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		return api.OnLoadResult{Contents: new(b.modules[args.Path]), ResolveDir: dir}, nil
	})
}

// glue returns a module that runs a script of web/static, or does nothing if there is none.
func glue(name string) string {
	if _, err := os.Stat(filepath.Join(static, name)); err != nil {
		return ""
	}
	return "import " + literal("./"+name)
}

// A manifest is the module "pith:site" for one script.
type manifest struct {
	parts []part
	// url gives the expression for a part's address, and scripts that for each worker's script.
	url        func(part) string
	scripts    map[string]string
	version    string
	singleFile bool
}

func (m manifest) source() string {
	var b strings.Builder
	fmt.Fprintf(&b, "export const version = %s, singleFile = %t;\nexport const parts = {\n", literal(m.version), m.singleFile)
	for _, p := range m.parts {
		fmt.Fprintf(&b, "%s: {url: %s, size: %d, label: %s", literal(p.name), m.url(p), len(p.data), literal(p.label))
		if p.first() {
			b.WriteString(", first: true")
		}
		b.WriteString("},\n")
	}
	b.WriteString("};\nexport const scripts = {\n")
	for _, p := range m.parts {
		if script, ok := m.scripts[p.name]; ok {
			fmt.Fprintf(&b, "%s: %s,\n", literal(p.name), script)
		}
	}
	return b.String() + "};"
}

// literal writes a value as JavaScript.
func literal(v any) string {
	data, err := json.Marshal(v)
	inMemory(err)
	return string(data)
}

// beside is the address of a file, from that of the running module. Bundlers know this form, and copy the file.
func beside(path string) string {
	return fmt.Sprintf("new URL(%s, import.meta.url).href", literal("./"+path))
}
