package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/pith/pith/web"
)

// A site is one build of everything that runs in a browser.
type site struct {
	version    string
	files      files
	singleFile []byte

	parts   []part
	workers map[string]string // the path of each worker's script
	shell   []string          // the paths of the app's small files, which the service worker holds
	goGlue  string
	css     []byte
	loader  string // the path of the app's script
}

func buildSite(version string) (*site, error) {
	s := &site{version: version, files: files{}, workers: map[string]string{}}
	steps := []func() error{s.addParts, s.addWorkers, s.addApp, s.addServiceWorker, s.addWidget, s.addLicences, s.makeSingleFile}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *site) addParts() (err error) {
	s.parts, err = gatherParts()
	for i, p := range s.parts {
		s.parts[i].path = s.files.addAsset(p.file, p.data)
	}
	return err
}

func (s *site) partsWhere(keep func(part) bool) []part {
	return slices.DeleteFunc(slices.Clone(s.parts), func(p part) bool { return !keep(p) })
}

func (s *site) addShell(name string, data []byte) string {
	name = s.files.addAsset(name, data)
	if !slices.Contains(s.shell, name) {
		s.shell = append(s.shell, name)
	}
	return name
}

func (s *site) addWorkers() error {
	file, err := goGlue()
	if err != nil {
		return err
	}
	s.goGlue = "import " + literal(file)
	for _, p := range programs[1:] {
		modules := map[string]string{"pith:go": s.goGlue, "pith:glue": glue(p.name + ".js")}
		script, err := bundle{entry: "worker.js", modules: modules}.build()
		if err != nil {
			return err
		}
		s.workers[p.name] = s.addShell("worker.js", script)
	}
	return nil
}

// manifest describes parts to a script, for which locate turns a path in the site into an expression.
func (s *site) manifest(parts []part, locate func(path string) string) manifest {
	m := manifest{parts: parts, url: func(p part) string { return locate(p.path) }, scripts: map[string]string{}, version: s.version}
	for name, script := range s.workers {
		m.scripts[name] = locate(script)
	}
	return m
}

func (s *site) buildLoader(m manifest) ([]byte, error) {
	modules := map[string]string{"pith:go": s.goGlue, "pith:site": m.source()}
	if m.singleFile {
		modules["./offline.js"] = `export * from "./single-file.js"`
	}
	return bundle{entry: "loader.js", module: true, modules: modules}.build()
}

func (s *site) addApp() error {
	loader, err := s.buildLoader(s.manifest(s.parts, func(p string) string { return beside(path.Base(p)) }))
	if err != nil {
		return err
	}
	if s.css, err = (bundle{entry: "app.css"}).build(); err != nil {
		return err
	}
	s.loader = s.addShell("app.js", loader)
	values := map[string]string{"Policy": web.Policy, "Script": s.loader, "Style": s.addShell("app.css", s.css)}
	for key, name := range map[string]string{"Icon": "icon.svg", "Icon192": "icon-192.png", "Icon512": "icon-512.png"} {
		data, err := os.ReadFile(filepath.Join(static, name))
		if err != nil {
			return err
		}
		values[key] = s.files.addAsset(name, data)
	}
	s.shell = append(s.shell, values["Icon"])
	for _, name := range []string{"index.html", "app.webmanifest"} {
		if s.files[name], err = fill(name, values); err != nil {
			return err
		}
		s.shell = append(s.shell, name)
	}
	return nil
}

// fill executes a template of web/static.
func fill(name string, values any) ([]byte, error) {
	t, err := template.ParseFiles(filepath.Join(static, name), filepath.Join(static, "shell.html"))
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	err = t.Execute(&out, values)
	return []byte(out.String()), err
}

func (s *site) addServiceWorker() (err error) {
	shell := map[string]map[string]string{}
	for _, name := range s.shell {
		shell[name] = map[string]string{"type": web.ContentType(name), "text": string(s.files[name])}
	}
	locate := func(p string) string { return fmt.Sprintf("new URL(%s, location.href).href", literal(p)) }
	s.files["pith-sw.js"], err = bundle{entry: "service-worker.js", modules: map[string]string{
		"pith:site":  s.manifest(s.parts, locate).source(),
		"pith:shell": fmt.Sprintf("export const files = %s, policy = %s, build = %s", literal(shell), literal(web.Policy), literal(s.loader)),
	}}.build()
	return err
}

func (s *site) addWidget() error {
	css, err := bundle{entry: "widget.css"}.build()
	if err != nil {
		return err
	}
	s.files["pith.js"], err = bundle{entry: "pith.js", module: true, modules: map[string]string{
		"pith:site":    s.manifest(s.partsWhere(part.inWidget), beside).source(),
		"./widget.css": "export default " + literal(string(css)),
	}}.build()
	if err != nil {
		return err
	}
	s.files["pith.d.ts"], err = os.ReadFile(filepath.Join(static, "types.d.ts"))
	return err
}
