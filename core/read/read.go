// Package read turns the files that people have into documents: plain text, Markdown, saved web pages,
// DOCX and PDF. It runs no script in a file and fetches nothing that one links to.
package read

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/pith/pith/core"
)

// MaxFileBytes limits the size of a file, and of each part of a DOCX file once unpacked.
const MaxFileBytes = 64 << 20

// Options tune the reading of a file. The zero value suits most.
type Options struct {
	// Encoding is that of text, Markdown and HTML, as Decode takes it.
	Encoding string
	// CacheDir names a folder that may keep the compiled PDF engine, which saves each later process
	// some seconds. It counts only for the first PDF that a process reads.
	CacheDir string
	// Progress is called with the share of a PDF's pages that is done, from 0 to 1.
	Progress func(done float64)
}

var (
	errFileSize = fmt.Errorf("the file is larger than the limit of %d MB", MaxFileBytes>>20)
	errTextSize = fmt.Errorf("the text is longer than the limit of %d MB", core.MaxTextBytes>>20)
	errNoText   = errors.New("the text is empty")
)

// File reads a file in the format that its name's extension promises. Without a known extension, it is
// a PDF, DOCX or HTML file if it starts like one, and otherwise plain text.
//
// Plain text comes back as it is, with no blocks, so offsets into UTF-8 are offsets into the file.
// Errors do not repeat the name.
func File(ctx context.Context, name string, data []byte, o Options) (core.Document, error) {
	if len(data) > MaxFileBytes {
		return core.Document{}, errFileSize
	}
	if len(data) == 0 {
		return core.Document{}, errors.New("the file is empty")
	}
	f, err := formatOf(name, data)
	if err != nil {
		return core.Document{}, err
	}
	doc, err := f.read(ctx, data, o)
	if err != nil {
		return core.Document{}, err
	}
	doc.Name = name
	return checked(doc)
}

// Fragment reads all of a piece of HTML, such as a selection copied from a browser, where File would
// look for the article in it.
func Fragment(html string) (core.Document, error) {
	if len(html) > MaxFileBytes {
		return core.Document{}, errFileSize
	}
	doc, err := readFragment(strings.ToValidUTF8(html, "\uFFFD"))
	if err != nil {
		return core.Document{}, err
	}
	return checked(doc)
}

func checked(doc core.Document) (core.Document, error) {
	switch {
	case len(doc.Text) > core.MaxTextBytes:
		return core.Document{}, errTextSize
	case strings.TrimFunc(doc.Text, isBlank) == "":
		return core.Document{}, errNoText
	}
	return doc, nil
}
