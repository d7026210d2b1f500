// Build makes what Pith ships. Run it from the root of the module; it needs only Go.
//
//	go run ./cmd/build [-o DIR] [-version V] [site | zip | all | release]
//
// site writes DIR/site and DIR/pith.html, and prints what each part weighs. zip writes the same as
// DIR/site.zip. all, the default, is site and bin/pith with the site inside. release fills DIR/release.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("build: ")
	out := flag.String("o", "dist", "the `folder` to write to")
	version := flag.String("version", "", "the `version` to stamp (default: from git)")
	flag.Parse()
	if *version == "" {
		*version = gitVersion()
	}
	if err := run(flag.Arg(0), *out, *version); err != nil {
		log.Fatal(err)
	}
}

func run(target, out, version string) error {
	if _, err := os.Stat(static); err != nil {
		return errors.New("run this from the root of the module")
	}
	targets := map[string]func(s *site, out string) error{
		"": writeAll, "all": writeAll, "site": writeSite, "zip": writeZip, "release": writeRelease,
	}
	write, ok := targets[target]
	if !ok {
		return fmt.Errorf("unknown target %q: want site, zip, all or release", target)
	}
	s, err := buildSite(version)
	if err != nil {
		return err
	}
	return write(s, out)
}

func writeSite(s *site, out string) error {
	if err := s.files.replaceDir(filepath.Join(out, "site")); err != nil {
		return err
	}
	s.printWeights(os.Stdout)
	return os.WriteFile(filepath.Join(out, "pith.html"), s.singleFile, 0o644)
}

func writeZip(s *site, out string) error {
	return files{"site.zip": s.files.zip(stored)}.write(out)
}

func writeAll(s *site, out string) error {
	if err := writeSite(s, out); err != nil {
		return err
	}
	return buildCommand(s, runtime.GOOS, runtime.GOARCH, filepath.Join("bin", commandName(runtime.GOOS)))
}
