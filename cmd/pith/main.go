// Pith picks the sentences that matter from documents, and serves the app that does so in a browser.
//
// Run "pith help" for its commands. Results go to standard output, notices and progress to standard error.
// The exit status is 1 for bad input, 2 for bad usage and 130 after an interrupt.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release.
var version string

const (
	exitInput       = 1
	exitUsage       = 2
	exitInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(run(ctx, os.Args[1:], interruptible(ctx, os.Stdin), os.Stdout, os.Stderr))
}

// run executes one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	started := false
	onStart(root, func() { started = true })

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil && hasFailed(cmd):
		return exitInput
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "pith: interrupted")
		return exitInterrupted
	case !started || isUsage(err):
		fmt.Fprintf(stderr, "pith: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	default:
		fmt.Fprintln(stderr, "pith:", printable(strings.ReplaceAll(err.Error(), "\n", "; ")))
		return exitInput
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "pith",
		Short: "Pith picks the sentences that matter from one or many documents",
		Example: `  pith summarize article.pdf
  pith summarize notes/ --query "what was decided?" --words 100
  pith serve`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainNumber)
	root.AddCommand(commands()...)
	return root
}

// onStart calls started when any command begins its own work. Cobra's errors have no type,
// so this is how its complaints about flags and arguments are told from a command's failures.
func onStart(cmd *cobra.Command, started func()) {
	if work := cmd.RunE; work != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started()
			return work(cmd, args)
		}
	} else if cmd.HasParent() {
		// Left alone, a group of commands answers an unknown one with its help and status 0.
		cmd.Args = cobra.NoArgs
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	for _, sub := range cmd.Commands() {
		onStart(sub, started)
	}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
