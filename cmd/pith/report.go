package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
)

// A usageError is a fault in the command line rather than in the input.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func isUsage(err error) bool {
	return errors.As(err, new(usageError)) || errors.As(err, new(*core.OptionError))
}

// markFailed makes the exit status 1 for a command that has told of bad input and gone on.
func markFailed(cmd *cobra.Command) { cmd.Annotations = map[string]string{"failed": "yes"} }

func hasFailed(cmd *cobra.Command) bool { return cmd.Annotations["failed"] != "" }

// noticef tells the user something that is not part of the result.
func noticef(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("pith:", printable(fmt.Sprintf(format, args...)))
}
