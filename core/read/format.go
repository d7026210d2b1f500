package read

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"strings"

	"github.com/pith/pith/core"
)

// A format is named as messages call it.
type format string

const (
	plainText format = "plain text"
	markdown  format = "Markdown"
	webPage   format = "a web page"
	docx      format = "a DOCX file"
	pdfFile   format = "a PDF"
)

var extensions = map[string]format{
	".txt": plainText, ".text": plainText,
	".md": markdown, ".markdown": markdown, ".mdx": markdown,
	".html": webPage, ".htm": webPage, ".xhtml": webPage,
	".docx": docx,
	".pdf":  pdfFile,
}

// Supported reports whether a file's extension is that of a format that File reads.
func Supported(name string) bool {
	return extensions[strings.ToLower(path.Ext(name))] != ""
}

// foreign lists formats that people take for documents, by their first bytes.
var foreign = []struct{ magic, advice string }{
	{"\xD0\xCF\x11\xE0", "an old Word file, or one locked with a password: save it as DOCX, without one"},
	{`{\rtf`, "an RTF file: save it as DOCX or plain text"},
	{"\x1F\x8B", "compressed with gzip: unpack it first"},
	{"\x28\xB5\x2F\xFD", "compressed with zstd: unpack it first"},
}

func formatOf(name string, data []byte) (format, error) {
	head := data[:min(len(data), 1024)]
	for _, f := range foreign {
		if bytes.HasPrefix(head, []byte(f.magic)) {
			return "", fmt.Errorf("this is %s", f.advice)
		}
	}
	extension := strings.ToLower(path.Ext(name))
	promised, found := extensions[extension], sniff(head)
	binary := func(f format) bool { return f == docx || f == pdfFile }
	switch {
	case promised == "":
		return found, nil
	case promised == pdfFile && bytes.Contains(head, []byte("%PDF-")): // readers allow a preamble
		return pdfFile, nil
	case promised == found, !binary(promised) && !binary(found):
		return promised, nil
	case found == plainText:
		return "", fmt.Errorf("the extension is %s, but this is not %s", extension, promised)
	case found == docx:
		found = "a DOCX file or another zip archive"
	}
	return "", fmt.Errorf("the extension is %s, but this is %s: rename it", extension, found)
}

func sniff(head []byte) format {
	start := bytes.ToLower(bytes.TrimLeftFunc(head, isBlank))
	switch {
	case bytes.HasPrefix(head, []byte("%PDF-")):
		return pdfFile
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return docx
	case bytes.HasPrefix(start, []byte("<!doctype html")), bytes.HasPrefix(start, []byte("<html")):
		return webPage
	}
	return plainText
}

func (f format) read(ctx context.Context, data []byte, o Options) (core.Document, error) {
	switch f {
	case pdfFile:
		return readPDF(ctx, data, o)
	case docx:
		return readDOCX(ctx, data)
	}
	text, err := Decode(data, o.Encoding)
	switch {
	case err != nil:
		return core.Document{}, err
	case f == markdown:
		return readMarkdown(ctx, text)
	case f == webPage:
		return readPage(text)
	}
	return core.Document{Text: text}, nil
}
