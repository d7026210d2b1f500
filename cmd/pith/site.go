package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pith/pith/web"
)

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "site DIR",
		Short: "Write the app and the widget into a folder of your site",
		Long: `Write the app and the widget into a folder, for any file server to send under any path.

Files of an earlier Pith are replaced or left for pages that are still open. Nothing is deleted,
and a folder with an index.html that is not Pith's is refused.`,
		Example: "  pith site static/pith",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := web.Site(cmd.Context(), cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if err := web.Write(site, args[0]); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), `Wrote %s. Add this to a page, with the path that the folder is served at:

  <script type="module" src="/pith/pith.js"></script>
  <pith-summarizer></pith-summarizer>
`, args[0])
			return err
		},
	}
}
