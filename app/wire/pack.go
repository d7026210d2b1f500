package wire

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
)

// Texts and units are as large as a book, which JSON is too slow for.

// A textHead is a document with the length of its text in place of the text.
type textHead struct {
	Document
	Size int `json:"size"`
}

// EncodeDocuments returns a line of JSON that describes the documents, followed by their texts.
func EncodeDocuments(docs []Document) []byte {
	heads, size := make([]textHead, len(docs)), 0
	for i, d := range docs {
		heads[i] = textHead{d, len(d.Text)}
		heads[i].Text = ""
		size += len(d.Text)
	}
	data, _ := json.Marshal(heads) // strings and integers always encode
	data = append(slices.Grow(data, size+1), '\n')
	for _, d := range docs {
		data = append(data, d.Text...)
	}
	return data
}

// DecodeDocuments undoes EncodeDocuments.
func DecodeDocuments(data []byte) ([]Document, error) {
	line, texts, _ := bytes.Cut(data, []byte("\n"))
	var heads []textHead
	if err := json.Unmarshal(line, &heads); err != nil {
		return nil, err
	}
	docs := make([]Document, len(heads))
	for i, h := range heads {
		if h.Size < 0 || h.Size > len(texts) {
			return nil, errors.New("the text is cut short")
		}
		docs[i] = h.Document
		docs[i].Text, texts = string(texts[:h.Size]), texts[h.Size:]
	}
	return docs, nil
}

// A Unit is a sentence, a heading, a sentence of a list item or an aside, as the splitter found it.
type Unit struct {
	Document, Start, End int
	Kind                 Kind
}

var unitKinds = []Kind{KindSentence, KindHeading, KindItem, KindAside, KindParagraph}

const unitBytes = 13

// AppendUnit adds u to the bytes of a reply to OpUnits.
func AppendUnit(data []byte, u Unit) []byte {
	for _, n := range [...]int{u.Document, u.Start, u.End} {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	return append(data, byte(slices.Index(unitKinds, u.Kind)))
}

// DecodeUnits undoes AppendUnit.
func DecodeUnits(data []byte) []Unit {
	units := make([]Unit, len(data)/unitBytes)
	for i := range units {
		b := data[i*unitBytes:]
		at := func(n int) int { return int(binary.LittleEndian.Uint32(b[4*n:])) }
		units[i] = Unit{at(0), at(1), at(2), unitKinds[int(b[12])%len(unitKinds)]}
	}
	return units
}
