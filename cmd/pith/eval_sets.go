package main

import (
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
)

// A caseSet is a case file, or a pair of folders.
type caseSet struct {
	name    string
	size    int // 0 if not known
	cases   iter.Seq2[eval.Case, error]
	skipped []skippedCase
}

type skippedCase struct {
	Source string `json:"source"`
	Reason string `json:"reason"`
}

func (s *caseSet) skip(source, reason string) {
	s.skipped = append(s.skipped, skippedCase{source, reason})
}

func openSets(cmd *cobra.Command, args []string, encoding string) ([]*caseSet, error) {
	var sets []*caseSet
	for i := 0; i < len(args); i++ {
		var set *caseSet
		var err error
		switch documents, references, found := findFolders(args[i]); {
		case !isFolder(args[i]):
			set, err = openCaseFile(cmd, args[i])
		case found:
			set, err = openFolders(cmd, documents, references, encoding)
		case i+1 < len(args) && isFolder(args[i+1]):
			set, err = openFolders(cmd, args[i], args[i+1], encoding)
			i++
		default:
			err = usagef("%s is a folder: name its folder of references after it", args[i])
		}
		if err != nil {
			return nil, err
		}
		sets = append(sets, set)
	}
	return sets, nil
}

// openCaseFile reads a file through once if it can be read again. That finds a malformed case before
// any work is done, and counts the cases for the progress bar.
func openCaseFile(cmd *cobra.Command, path string) (*caseSet, error) {
	set := &caseSet{name: path, cases: casesIn(cmd, path)}
	if info, err := os.Stat(path); path != "-" && (err != nil || info.Mode().IsRegular()) {
		for _, err := range set.cases {
			if err != nil {
				return nil, err
			}
			set.size++
		}
	}
	return set, nil
}
