// Package pdf finds the paragraphs of a PDF. An engine gives the text with its positions: PDFium natively,
// pdf.js in the browser. All that follows is shared:
//
//	runs -> fragments -> no running heads -> columns -> lines -> paragraphs
//
// Distances are judged in ems, the size of the type at hand.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"unicode"

	"github.com/pith/pith/core"
)

// A Page holds runs of text in the order that they are drawn, in PDF's coordinates: y grows upwards.
type Page struct {
	Left, Bottom, Right, Top float64
	Runs                     []Run
}

// A Run is some text along one baseline, in one font.
type Run struct {
	Text        string
	Font        string // any name that tells fonts apart
	X, Y        float64
	Width, Size float64
	Angle       float64 // of the baseline, in radians
}

// A Paragraph is a core.Block with its text. Where a word is broken and the document gives no hint
// whether the hyphen belongs, the line break stays, and core's vocabulary decides.
type Paragraph struct {
	Kind      core.Kind
	Text      string
	Page      int
	Continues bool
}

// An Engine passes each page of a file to yield, with the number of pages, and stops at its first error.
type Engine func(ctx context.Context, data []byte, yield func(page Page, pages int) error) error

// An Engine's errors.
var (
	ErrLocked  = errors.New("the PDF is locked with a password: save a copy without one")
	ErrDamaged = errors.New("the PDF is damaged or cut short")
)

var (
	errScanned = errors.New("the PDF has no text, so it is probably scanned: run it through OCR first")
	errGarbled = errors.New("the PDF's fonts do not say which letters they draw: run it through OCR first")
	errTooLong = fmt.Errorf("the text is longer than the limit of %d MB", core.MaxTextBytes>>20)
)

type engineKey struct{}

// WithEngine has Read use e. The browser's reader passes pdf.js this way, so that core/read need not export a hook.
func WithEngine(ctx context.Context, e Engine) context.Context {
	return context.WithValue(ctx, engineKey{}, e)
}

// Read returns the paragraphs of a file in reading order. The last two arguments are those of read.Options.
func Read(ctx context.Context, data []byte, cacheDir string, progress func(float64)) ([]Paragraph, error) {
	// Engines make what they can of half a file, and its summary would pass for that of the whole.
	if !bytes.Contains(data[max(0, len(bytes.TrimRight(data, "\x00"))-4096):], []byte("%%EOF")) {
		return nil, ErrDamaged
	}
	engine, ok := ctx.Value(engineKey{}).(Engine)
	if !ok {
		engine = builtIn(cacheDir)
	}
	var sheets []sheet
	var count tally
	err := engine(ctx, data, func(page Page, pages int) error {
		if count.add(page); count.bytes > core.MaxTextBytes {
			return errTooLong
		}
		sheets = append(sheets, newSheet(page))
		if progress != nil {
			progress(float64(len(sheets)) / float64(pages))
		}
		return ctx.Err()
	})
	switch {
	case err != nil:
		return nil, err
	case 2*count.unknown > count.letters:
		return nil, errGarbled
	}
	paragraphs := layOut(sheets)
	if len(paragraphs) == 0 { // a scanner's stamp or page numbers may have been all
		return nil, errScanned
	}
	return paragraphs, nil
}

type tally struct{ bytes, letters, unknown int }

func (t *tally) add(page Page) {
	for _, run := range page.Runs {
		t.bytes += len(run.Text)
		for _, r := range run.Text {
			if unicode.IsLetter(r) {
				t.letters++
			} else if isUnknown(r) || unicode.Is(unicode.Co, r) {
				t.unknown++
			}
		}
	}
}

func layOut(sheets []sheet) []Paragraph {
	var all []fragment
	for _, s := range sheets {
		all = append(all, s.fragments...)
	}
	body := commonStyle(all)
	dropFurniture(sheets, body)
	var lines []line
	for i, s := range sheets {
		for _, column := range columns(s.fragments, deepestSplit) {
			lines = append(lines, columnLines(column, i+1)...)
		}
	}
	return paragraphs(lines, body)
}
