package read

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/pith/pith/core"
)

var (
	errDOCX    = errors.New("the DOCX file is damaged or cut short")
	errNotDOCX = errors.New("this is a zip archive, but not a DOCX file")
	errPacked  = fmt.Errorf("the DOCX file unpacks to more than the limit of %d MB", MaxFileBytes>>20)
)

// readDOCX reads the body of a WordprocessingML package (ECMA-376). Headers, footers, notes and comments
// are other parts of the package, and are not opened.
func readDOCX(ctx context.Context, data []byte) (core.Document, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return core.Document{}, errDOCX
	}
	main := "word/document.xml"
	err = scanPart(ctx, archive, "_rels/.rels", func(token xml.Token) {
		if e, ok := token.(xml.StartElement); ok && strings.HasSuffix(xmlAttribute(e, "Type"), "/officeDocument") {
			main = strings.TrimPrefix(xmlAttribute(e, "Target"), "/")
		}
	})
	if optional(err) != nil {
		return core.Document{}, err
	}
	body := wordBody{styles: wordStyles{byID: map[string]*wordStyle{}}}
	if err := scanPart(ctx, archive, path.Join(path.Dir(main), "styles.xml"), body.styles.take); optional(err) != nil {
		return core.Document{}, err
	}
	switch err := scanPart(ctx, archive, main, body.take); {
	case optional(err) != nil:
		return core.Document{}, err
	case !body.found:
		return core.Document{}, errNotDOCX
	}
	return assemble("", body.blocks), nil
}

func optional(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// scanPart passes each token of one XML file in the archive to take.
func scanPart(ctx context.Context, archive *zip.Reader, name string, take func(xml.Token)) error {
	for _, f := range archive.File {
		if !strings.EqualFold(f.Name, name) {
			continue
		}
		// The zip package fails a file that unpacks to more than it declares.
		if f.UncompressedSize64 > MaxFileBytes {
			return errPacked
		}
		part, err := f.Open()
		if err != nil {
			return errDOCX
		}
		defer part.Close()
		return scanXML(ctx, part, take)
	}
	return fs.ErrNotExist
}

func scanXML(ctx context.Context, r io.Reader, take func(xml.Token)) error {
	const checkEvery = 4096
	decoder := xml.NewDecoder(r)
	for n, depth := 0, 0; depth <= maxDepth; n++ {
		if n%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errDOCX
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		take(token)
	}
	return errNesting
}

func xmlAttribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
