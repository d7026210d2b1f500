// Package models holds the word vectors, packs and weights that Pith ships.
// Importing it embeds them in the program.
package models

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/pith/pith/core/vectors"
)

//go:embed general.pith
var generalFile []byte

//go:embed *.pack
var packFiles embed.FS

var general = sync.OnceValue(func() *vectors.Model {
	m, err := vectors.Open(generalFile)
	if err != nil {
		panic("models: the embedded general model does not open: " + err.Error())
	}
	return m
})

// General returns the general English model, which is opened on first use.
func General() *vectors.Model { return general() }

// Names lists the shipped models: "general", then the packs over it.
func Names() []string { return []string{"general", "news", "science", "medicine"} }

// Open returns the shipped model with one of those names.
func Open(name string) (*vectors.Model, error) {
	if name == "general" {
		return General(), nil
	}
	pack, err := packFiles.ReadFile(name + ".pack")
	if err != nil {
		return nil, fmt.Errorf("no model is named %q: choose from %s", name, strings.Join(Names(), ", "))
	}
	return General().Apply(pack)
}
