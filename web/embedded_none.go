//go:build !embedsite

package web

const embedded = ""
