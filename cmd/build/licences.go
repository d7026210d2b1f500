package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const licencesFile = "licences.txt"

func (s *site) addLicences() (err error) {
	s.files[licencesFile], err = licences("js", "wasm", "./app/...")
	return err
}

// licences gathers the licence of Pith and of all that the packages link or the site carries.
func licences(goos, goarch string, packages ...string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := goTool(goos, goarch, append([]string{"list", "-deps", "-f", format}, packages...)...)
	if err != nil {
		return nil, err
	}
	root, err := goTool(goos, goarch, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{"Go": root, "pdf.js": filepath.Join(static, "pdfjs"), "PDFium": "internal/pdf"}
	for line := range strings.Lines(modules) {
		if name, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			dirs[name] = dir
		}
	}
	sections := [][2]string{{"Pith", "LICENSE"}, {"What Pith builds on", "THIRD_PARTY.md"}}
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		entries, _ := os.ReadDir(dirs[name])
		for _, entry := range entries {
			if isLicence(entry) {
				sections = append(sections, [2]string{name, filepath.Join(dirs[name], entry.Name())})
			}
		}
	}
	var out []byte
	for _, section := range sections {
		text, err := os.ReadFile(section[1])
		if err != nil {
			return nil, err
		}
		out = fmt.Appendf(out, "======== %s\n\n%s\n", section[0], text)
	}
	return out, nil
}

func isLicence(entry os.DirEntry) bool {
	name := strings.ToUpper(entry.Name())
	return !entry.IsDir() && (strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING") || strings.HasPrefix(name, "NOTICE"))
}
