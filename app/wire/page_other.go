//go:build !js

package wire

import "context"

// Outside a browser there are no workers. These let the UI's logic build and be tested natively.

var errNoBrowser = &Error{CodeAbsent, "this works only in a browser"}

func siteJSON() string                                         { return "{}" }
func applyUpdate()                                             {}
func watchOffline(func(string))                                {}
func downloadEverything(context.Context, func(Progress)) error { return errNoBrowser }

func send(context.Context, Request, string) (string, []byte, error) { return "", nil, errNoBrowser }
