package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/core/read"
)

// Neither list is exported, so the test tries every extension that either source names.
func TestWireMirrorsRead(t *testing.T) {
	for _, file := range []string{"../../core/read/format.go", "../wire/reader.go"} {
		source, err := os.ReadFile(file)
		named := regexp.MustCompile(`[" ](\.[a-z0-9]+)`).FindAllSubmatch(source, -1)
		if len(named) == 0 {
			t.Fatalf("%s names no extension (%v)", file, err)
		}
		for _, match := range named {
			if name := "a" + string(match[1]); wire.IsDocument(name) != read.Supported(name) {
				t.Errorf("the app and core/read differ on %s", name)
			}
		}
	}
}
