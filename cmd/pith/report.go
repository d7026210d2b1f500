package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

// A usageError is a fault in the command line rather than in the input.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func isUsage(err error) bool {
	return errors.As(err, new(usageError))
}

// noticef tells the user something that is not part of the result.
func noticef(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrf("pith: "+format+"\n", args...)
}
