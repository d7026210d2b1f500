package main

import (
	"fmt"
	"net"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/pith/pith/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the app",
		Long:  "Serve the app and the widget. Summaries are made in the browser: without --train, the server only sends files.",
		Example: `  pith serve
  pith serve --addr 127.0.0.1:9000
  pith serve --train`,
		Args: cobra.NoArgs,
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", "`host:port` to listen on; port 0 picks a free one")
	training := addJobFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if _, _, err := net.SplitHostPort(*addr); err != nil {
			return usagef("--addr takes a host and a port, as 127.0.0.1:8080: %v", err)
		}
		if err := training.check(*addr); err != nil {
			return err
		}
		listener, err := net.Listen("tcp", *addr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --addr", err)
		}
		defer listener.Close()
		site, err := web.Site(cmd.Context(), cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		files, err := web.Handler(site)
		if err != nil {
			return err
		}
		return training.serve(cmd, files, func(handler http.Handler) error {
			fmt.Fprintf(cmd.OutOrStdout(), "Pith is at http://%s/\n", listener.Addr())
			return web.Serve(cmd.Context(), listener, handler)
		})
	}
	return cmd
}
