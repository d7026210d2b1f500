package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/web/jobs"
)

// jobFlags are those of pith serve that turn on the job API.
type jobFlags struct {
	on          bool
	data, token string
}

func addJobFlags(cmd *cobra.Command) *jobFlags {
	f := new(jobFlags)
	cmd.Flags().BoolVar(&f.on, "train", false, "also adapt models to text that the app or another client uploads")
	cmd.Flags().StringVar(&f.data, "data", "", "the `folder` that keeps training jobs (default pith/jobs in your cache folder)")
	cmd.Flags().StringVar(&f.token, "token", "", "a secret that every job request must bring, needed off loopback (default $PITH_TOKEN)")
	return f
}

// check settles the flags for a server that is to listen on addr.
func (f *jobFlags) check(addr string) error {
	if !f.on {
		if f.data != "" || f.token != "" {
			return usagef("--data and --token go with --train")
		}
		return nil
	}
	f.token = strings.TrimSpace(cmp.Or(f.token, os.Getenv("PITH_TOKEN")))
	if strings.ContainsFunc(f.token, func(r rune) bool { return r < ' ' || r > '~' }) {
		return usagef("the token travels in an HTTP header, so it must be printable ASCII")
	}
	address, err := net.ResolveTCPAddr("tcp", addr)
	if err != nil {
		return usagef("--addr: %v", err)
	}
	if f.token == "" && !address.IP.IsLoopback() {
		return usagef("other machines can reach %s, so --train needs a token: set PITH_TOKEN or --token", addr)
	}
	if f.data == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return usagef("name a folder for jobs with --data: %v", err)
		}
		f.data = filepath.Join(cache, "pith", "jobs")
	}
	return nil
}

// serve passes the site to listen, with the job routes if they are on.
func (f *jobFlags) serve(cmd *cobra.Command, site http.Handler, listen func(http.Handler) error) error {
	if !f.on {
		return listen(site)
	}
	queue, err := jobs.Open(f.data)
	if err != nil {
		return fmt.Errorf("%w; --data names another folder for jobs", err)
	}
	noticef(cmd, "training is on, and its jobs are kept in %s", f.data)
	return cmp.Or(listen(queue.Handler(site, f.token)), queue.Close())
}
