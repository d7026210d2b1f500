//go:build embedsite

package web

import _ "embed"

// cmd/build supplies the file.
//
//go:embed site.zip
var embedded string
