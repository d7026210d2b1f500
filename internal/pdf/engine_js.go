package pdf

import (
	"context"
	"errors"
)

// builtIn stands in for PDFium, which is too large for a browser.
func builtIn(string) Engine {
	return func(context.Context, []byte, func(Page, int) error) error {
		return errors.New("this program cannot read PDF in a browser")
	}
}
