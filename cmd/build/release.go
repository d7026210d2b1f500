package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// writeRelease fills out/release. The same commit and Go version give the same bytes.
// PITH_PLATFORMS, as "linux/amd64 darwin/arm64", limits the archives to those named.
func writeRelease(s *site, out string) error {
	platforms := strings.Fields(os.Getenv("PITH_PLATFORMS"))
	if len(platforms) == 0 {
		platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}
	}
	number := strings.TrimPrefix(s.version, "v")
	pack, err := npmPackage(s, number)
	if err != nil {
		return err
	}
	release := files{"pith.html": s.singleFile, fmt.Sprintf("%s-%s.tgz", npmName, number): pack.under("package").tarGz()}
	for _, platform := range platforms {
		goos, goarch, _ := strings.Cut(platform, "/")
		log.Printf("building pith for %s", platform)
		contents, err := archiveContents(s, goos, goarch)
		if err != nil {
			return err
		}
		name := fmt.Sprintf("pith-%s-%s-%s", number, goos, goarch)
		if goos == "windows" {
			release[name+".zip"] = contents.under(name).zip(deflated)
		} else {
			release[name+".tar.gz"] = contents.under(name).tarGz()
		}
	}
	var sums []byte
	for _, name := range release.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(release[name]), name)
	}
	release["SHA256SUMS"] = sums
	fmt.Printf("%s", sums)
	return release.replaceDir(filepath.Join(out, "release"))
}

func archiveContents(s *site, goos, goarch string) (files, error) {
	work, err := os.MkdirTemp("", "pith-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	name := commandName(goos)
	if err := buildCommand(s, goos, goarch, filepath.Join(work, name), reproducible...); err != nil {
		return nil, err
	}
	contents := files{}
	if contents[name], err = os.ReadFile(filepath.Join(work, name)); err != nil {
		return nil, err
	}
	contents[licencesFile], err = licences(goos, goarch, "./cmd/pith", "./app/...")
	return contents, err
}

const npmName = "pith-summarizer"

// npmPackage holds the widget and the JavaScript API, with the parts that they load.
func npmPackage(s *site, version string) (files, error) {
	pack := files{}
	for _, name := range []string{"pith.js", "pith.d.ts", licencesFile, s.workers["engine"]} {
		pack[name] = s.files[name]
	}
	for _, p := range s.partsWhere(part.inWidget) {
		pack[p.path] = p.data
	}
	var err error
	if pack["README.md"], err = os.ReadFile("docs/embedding.md"); err != nil {
		return nil, err
	}
	pack["package.json"], err = json.MarshalIndent(map[string]any{
		"name": npmName, "version": version, "license": "MIT", "type": "module",
		"description": "A private summarizer that runs in the browser: a web component and a JavaScript API",
		"exports":     "./pith.js", "types": "./pith.d.ts",
	}, "", "  ")
	return pack, err
}
