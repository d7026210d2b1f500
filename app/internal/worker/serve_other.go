//go:build !js

package worker

import "log"

// Serve needs a browser.
func Serve(Handlers) { log.Fatal("this program runs in a Web Worker: build it with make build") }
