//go:build js && wasm

// Command app is Pith's page: go-app components over the workers that package wire reaches.
package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func main() {
	p := newPage()
	p.openStorage()
	// The shell has taken input up to this point, and go-app is about to replace it.
	p.takeShell()
	app.RouteWithRegexpFunc("^/.*", func() app.Composer { return p })
	app.RunWhenOnBrowser()
}
