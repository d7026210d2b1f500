// Engine is the Web Worker that summarizes. Package wire describes its operations.
package main

import "github.com/pith/pith/app/internal/worker"

func main() { worker.Serve(newEngine().handlers()) }
