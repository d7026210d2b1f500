//go:build !js

package wire

import "context"

// fetch is a variable so that tests can put a server behind it.
var fetch = func(_ context.Context, _, _, _ string, _ []byte) (answer, error) { return answer{}, errNoBrowser }
