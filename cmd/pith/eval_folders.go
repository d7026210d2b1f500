package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/eval"
)

// folderWords is the budget of a case from a folder, which is the thesis's.
const folderWords = 100

// findFolders looks in root for one folder of documents and one of references, by their names.
// BBC has "News Articles" and "Summaries", and Opinosis "topics" and "summaries-gold".
func findFolders(root string) (documents, references string, found bool) {
	entries, _ := os.ReadDir(root) // what cannot be listed has no such folders
	var named [2][]string
	for _, entry := range entries {
		folder := filepath.Join(root, entry.Name())
		has := func(part string) bool { return strings.Contains(strings.ToLower(entry.Name()), part) }
		switch {
		case !isFolder(folder):
		case slices.ContainsFunc([]string{"summaries", "references", "refs", "gold"}, has):
			named[1] = append(named[1], folder)
		case slices.ContainsFunc([]string{"articles", "documents", "docs", "texts", "topics"}, has):
			named[0] = append(named[0], folder)
		}
	}
	if len(named[0]) != 1 || len(named[1]) != 1 {
		return "", "", false
	}
	return named[0][0], named[1][0], true
}

// A folderCase is the files of one case.
type folderCase struct {
	id, source            string
	documents, references []string
}

// openFolders makes cases of a folder of documents and one of references. What has no partner, or cannot
// be read, is left out and reported.
func openFolders(cmd *cobra.Command, documents, references, encoding string) (*caseSet, error) {
	set := &caseSet{name: documents}
	cases, err := pairFiles(set, documents, references)
	if err != nil {
		return nil, err
	}
	set.size = len(cases)
	set.cases = func(yield func(eval.Case, error) bool) {
		for _, files := range cases {
			c, err := files.read(cmd, encoding)
			if err != nil && cmd.Context().Err() == nil {
				set.skip(files.source, err.Error())
			} else if !yield(c, err) || err != nil {
				return
			}
		}
	}
	return set, nil
}

func (f *folderCase) read(cmd *cobra.Command, encoding string) (eval.Case, error) {
	c := eval.Case{ID: f.id, Source: f.source, Words: folderWords}
	for i, file := range slices.Concat(f.documents, f.references) {
		d, err := input{path: file}.read(cmd.Context(), cmd, encoding)
		if err != nil && file != f.source {
			err = fmt.Errorf("%s: %w", file, err)
		}
		if err != nil {
			return c, err
		}
		if i < len(f.documents) {
			c.Documents = append(c.Documents, d)
		} else {
			c.References = append(c.References, d.Text)
		}
	}
	return c, nil
}

// pairFiles gives each reference to the document, or else the folder of documents, that it is named after.
// Letter case and extensions do not count.
func pairFiles(set *caseSet, documentRoot, referenceRoot string) ([]*folderCase, error) {
	documents, err := listFiles(documentRoot)
	if err != nil {
		return nil, err
	}
	references, err := listFiles(referenceRoot)
	if err != nil {
		return nil, err
	}
	var cases []*folderCase
	files, folders := map[string]*folderCase{}, map[string]*folderCase{}
	add := func(index map[string]*folderCase, id, source, name string) {
		key := strings.ToLower(id)
		if index[key] == nil {
			index[key] = &folderCase{id: id, source: filepath.Join(documentRoot, source)}
			cases = append(cases, index[key])
		}
		index[key].documents = append(index[key].documents, filepath.Join(documentRoot, name))
	}
	for _, name := range documents {
		add(files, withoutExtensions(name), name, name)
		if folder := path.Dir(name); folder != "." {
			add(folders, folder, folder, name)
		}
	}
	paired := map[string]bool{}
	for _, name := range references {
		file := filepath.Join(referenceRoot, name)
		if c := ownerOf(strings.ToLower(name), files, folders); c == nil {
			set.skip(file, "it is the reference of no document")
		} else if c.references = append(c.references, file); len(c.references) == 1 {
			for _, document := range c.documents {
				paired[document] = true
			}
		}
	}
	for _, name := range documents {
		if file := filepath.Join(documentRoot, name); !paired[file] {
			set.skip(file, "it has no reference in "+referenceRoot)
		}
	}
	return slices.DeleteFunc(cases, func(c *folderCase) bool { return len(c.references) == 0 }), nil
}

// ownerOf tries the reference's name less one dotted part after another, and then the folder that it is in.
func ownerOf(reference string, files, folders map[string]*folderCase) *folderCase {
	for name := reference; ; name = strings.TrimSuffix(name, path.Ext(name)) {
		if c := files[name]; c != nil {
			return c
		}
		if c := folders[name]; c != nil {
			return c
		}
		if path.Ext(name) == "" {
			// Not folders: business/9.txt, whose document is missing, is no summary of all of business.
			return files[path.Dir(reference)]
		}
	}
}

// withoutExtensions drops the last extension, and a .txt under it as in Opinosis's a.txt.data. Other dots
// may be what tells two documents apart.
func withoutExtensions(name string) string {
	if extension := path.Ext(name); strings.ContainsFunc(extension, unicode.IsLetter) {
		name = strings.TrimSuffix(name, extension)
	}
	if extension := path.Ext(name); strings.EqualFold(extension, ".txt") {
		name = strings.TrimSuffix(name, extension)
	}
	return name
}

// listFiles returns the files under root that are not hidden, in order, as slash-separated paths from it.
func listFiles(root string) ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case name != "." && isClutter(filepath.Join(root, name), entry):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && !isSpecial(filepath.Join(root, name)):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}
