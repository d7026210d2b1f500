package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Input 39.
func TestTheGlueIsThatOfTheCompiler(t *testing.T) {
	glue, err := goGlue()
	if err != nil {
		t.Fatal(err)
	}
	version, err := os.ReadFile(filepath.Join(glue, "..", "..", "..", "VERSION"))
	if first, _, _ := strings.Cut(string(version), "\n"); err != nil || !strings.HasPrefix(runtime.Version(), first) {
		t.Errorf("%s is of %q (%v), and the compiler is %s", glue, first, err, runtime.Version())
	}
	if copies, _ := filepath.Glob(filepath.Join("..", "..", static, "*wasm_exec*")); len(copies) > 0 {
		t.Errorf("a copy would go stale: %v", copies)
	}
}

func TestAssetsAreNamedByTheirContent(t *testing.T) {
	// The SHA-256 of "abc" is the first example of FIPS 180.
	if got := (files{}).addAsset("engine.wasm.gzip", []byte("abc")); got != "assets/engine.ba7816bf8f01.wasm.gzip" {
		t.Errorf("got %s", got)
	}
}

func TestArchivesAreReproducible(t *testing.T) {
	f := files{}
	for _, name := range strings.Fields("pith a b c d e f g") {
		f[name] = []byte(name)
	}
	firstZip, firstTar := f.zip(deflated), f.tarGz()
	for range 5 {
		if !bytes.Equal(firstZip, f.zip(deflated)) || !bytes.Equal(firstTar, f.tarGz()) {
			t.Fatal("the same files gave another archive")
		}
	}
}

func TestNoPartCanEndItsElement(t *testing.T) {
	// In Ascii85 these bytes are "</scr".
	if got := string(asText([]byte{0x54, 0x8e, 0x50, 0x1e})); got != "~/scr" {
		t.Errorf("got %q", got)
	}
}
