//go:build !js

package pdf

import (
	"errors"
	"math"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// extractPage makes a run of each word. PDFium answers by the character.
func extractPage(engine pdfium.Pdfium, ref requests.Page) (Page, error) {
	bounds, err := engine.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: ref})
	if err != nil {
		return Page{}, err
	}
	text, err := engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: ref})
	if err != nil {
		return Page{}, err
	}
	count, err := engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text.TextPage})
	if err != nil {
		return Page{}, err
	}
	w := wordBuilder{engine: engine, text: text.TextPage}
	for i := range count.Count {
		if err := w.add(i); err != nil {
			return Page{}, err
		}
	}
	w.end("")
	_, err = engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text.TextPage})
	box := bounds.Rect
	return Page{float64(box.Left), float64(box.Bottom), float64(box.Right), float64(box.Top), w.runs}, err
}

type wordBuilder struct {
	engine pdfium.Pdfium
	text   references.FPDF_TEXTPAGE
	runs   []Run
	open   Run
	units  []uint16 // of the open run
}

func (w *wordBuilder) add(index int) error {
	char, err := w.engine.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: w.text, Index: index})
	if err != nil {
		return err
	}
	r := rune(char.Unicode)
	switch {
	case r == '\r' || r == '\n': // PDFium's guesses, which it also makes at a superscript
		w.end("")
		return nil
	case unicode.IsSpace(r):
		w.end(" ")
		return nil
	case r == 2 || r == 0xFFFE: // PDFium's marks for a hyphen at a line's end
		r = '-'
	}
	origin, err1 := w.engine.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: w.text, Index: index})
	box, err2 := w.engine.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: w.text, Index: index})
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	along, across := w.open.offset(origin.X, origin.Y)
	if em := w.open.Size; len(w.units) == 0 || math.Abs(across) > 0.1*em || along > w.open.Width+wordSpace*em || along < -1.2*em {
		w.end("")
		if err := w.begin(index, origin.X, origin.Y); err != nil {
			return err
		}
	} else if along < 0 { // a script that runs from right to left
		w.open.X, w.open.Y, w.open.Width = origin.X, origin.Y, w.open.Width-along
	}
	corner1, _ := w.open.offset(float64(box.Rect.Left), float64(box.Rect.Bottom))
	corner2, _ := w.open.offset(float64(box.Rect.Right), float64(box.Rect.Top))
	w.open.Width = max(w.open.Width, corner1, corner2)
	if utf16.IsSurrogate(r) {
		w.units = append(w.units, uint16(r))
	} else {
		w.units = utf16.AppendRune(w.units, r)
	}
	return nil
}

func (w *wordBuilder) begin(index int, x, y float64) error {
	size, err1 := w.engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: w.text, Index: index})
	matrix, err2 := w.engine.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: w.text, Index: index})
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	m := matrix.Matrix
	w.open = Run{X: x, Y: y, Size: math.Abs(size.FontSize) * math.Hypot(float64(m.C), float64(m.D)), Angle: math.Atan2(float64(m.B), float64(m.A))}
	// A Type 3 font has no name, which comes back as an error.
	if font, err := w.engine.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: w.text, Index: index}); err == nil {
		w.open.Font = font.FontName
	}
	return nil
}

func (w *wordBuilder) end(space string) {
	if len(w.units) > 0 {
		w.open.Text = string(utf16.Decode(w.units)) + space
		w.runs, w.units = append(w.runs, w.open), w.units[:0]
	}
}

// offset returns how far a point is from the run's start, along its baseline and above it.
func (r Run) offset(x, y float64) (along, across float64) {
	sin, cos := math.Sincos(r.Angle)
	return (x-r.X)*cos + (y-r.Y)*sin, (y-r.Y)*cos - (x-r.X)*sin
}
