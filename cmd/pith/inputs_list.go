package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// listInputs expands folders to the wanted files in them. With no arguments, the input is standard input.
func listInputs(cmd *cobra.Command, args []string, wanted func(path string) bool) ([]input, error) {
	if len(args) == 0 {
		if _, real := cmd.InOrStdin().(lazyReader); real && isTerminal(os.Stdin) {
			return nil, usagef("name a file or a folder, or pipe in some text")
		}
		args = []string{"-"}
	}
	if err := checkStdinOnce(args...); err != nil {
		return nil, err
	}
	var inputs []input
	for _, arg := range args {
		if arg == "-" || !isFolder(arg) {
			inputs = append(inputs, input{arg, true})
			continue
		}
		found, err := listFolder(cmd, arg, wanted)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, found...)
	}
	if len(inputs) == 0 {
		return nil, fmt.Errorf("there is no text, Markdown, HTML, DOCX or PDF file in %s", strings.Join(args, " or "))
	}
	return inputs, nil
}

// listFolder finds the documents under a folder, in the order of their names.
func listFolder(cmd *cobra.Command, folder string, wanted func(path string) bool) (found []input, err error) {
	others := 0
	root := folder + string(filepath.Separator) // so that a link to a folder is followed
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			noticef(cmd, "skipped %s: %v", path, withoutPath(err))
		case path == root:
		case isClutter(path, entry):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.IsDir():
		case wanted(path) && !isSpecial(path):
			found = append(found, input{path, false})
		default:
			others++
		}
		return cmd.Context().Err()
	})
	if others > 0 && len(found) > 0 {
		noticef(cmd, "skipped the files in %s that are not text, Markdown, HTML, DOCX or PDF: %d", folder, others)
	}
	return found, err
}

// isClutter matches hidden files, Word's lock files, and the folder that a browser saves beside a page.
func isClutter(path string, entry fs.DirEntry) bool {
	if page, ok := strings.CutSuffix(path, "_files"); ok && entry.IsDir() {
		_, err1 := os.Stat(page + ".html")
		_, err2 := os.Stat(page + ".htm")
		if err1 == nil || err2 == nil {
			return true
		}
	}
	name := entry.Name()
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "node_modules"
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isSpecial matches a device or a pipe.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// checkStdinOnce refuses a second - among the paths.
func checkStdinOnce(paths ...string) error {
	if slices.Contains(paths[slices.Index(paths, "-")+1:], "-") {
		return usagef("standard input can be read only once")
	}
	return nil
}
