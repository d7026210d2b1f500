// Tune chooses the settings of the query-focused methods, and summarizes with parts of tse left out.
// It reaches settings that no public option does. The scripts in eval/ call it.
//
//	tune MODEL search METHOD,... CASES...   prints each method's best settings on the cases
//	tune MODEL ablate FOLDER CASES...       writes the summaries of each variant of tse to FOLDER/NAME.jsonl
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/pith/pith/core/vectors"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) < 4 || args[1] != "search" && args[1] != "ablate" {
		return errors.New("usage: tune MODEL search METHOD,... CASES... or tune MODEL ablate FOLDER CASES")
	}
	data, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	model, err := vectors.Open(data)
	if err != nil {
		return err
	}
	var sets []set
	for _, path := range args[3:] {
		s, err := readSet(path)
		if err != nil {
			return err
		}
		sets = append(sets, s)
	}
	if args[1] == "ablate" {
		return ablate(ctx, model, sets, args[2])
	}
	return search(ctx, model, sets, strings.Split(args[2], ","))
}
