package wire

import (
	"context"
	"path"
	"slices"
	"strings"
)

// OpRead is the reader's one operation. Its reply's bytes are those of EncodeDocuments, for one document.
const OpRead = "read"

// ReadArgs are the arguments of OpRead.
type ReadArgs struct {
	File File `json:"file"`
	// Paste says that the file is HTML from the clipboard, all of which is wanted.
	Paste bool `json:"paste,omitempty"`
}

var extensions = strings.Fields(".txt .text .md .markdown .mdx .html .htm .xhtml .docx .pdf")

// IsDocument mirrors read.Supported, which the UI is too small to link. A test in the reader keeps the two in step.
func IsDocument(name string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// ReadFile turns a file's bytes into a document. Progress is as in Request.
func ReadFile(ctx context.Context, name string, data []byte, progress func(Progress)) (Document, error) {
	return read(ctx, ReadArgs{File: Bytes(name, data)}, progress)
}

// ReadPaste turns HTML from the clipboard into a document that keeps its headings and lists.
func ReadPaste(ctx context.Context, html string, progress func(Progress)) (Document, error) {
	return read(ctx, ReadArgs{File: Bytes("", []byte(html)), Paste: true}, progress)
}

func read(ctx context.Context, args ReadArgs, progress func(Progress)) (Document, error) {
	data, err := Call(ctx, Request{Worker: Reader, Op: OpRead, Args: args, Files: []File{args.File}, Progress: progress}, nil)
	if err != nil {
		return Document{}, err
	}
	docs, err := DecodeDocuments(data)
	if err != nil || len(docs) != 1 {
		return Document{}, &Error{CodeCrash, "the reader's reply cannot be read"}
	}
	return docs[0], nil
}
