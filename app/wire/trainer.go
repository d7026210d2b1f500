package wire

import (
	"context"
	"fmt"
)

// OpAdapt is the trainer's one operation. Its reply is a Report, with the pack as its bytes.
const OpAdapt = "adapt"

// MaxCorpusBytes limits the text to adapt to, here and on a server.
const MaxCorpusBytes = 64 << 20

// AdaptArgs are the arguments of OpAdapt.
type AdaptArgs struct {
	Base   File `json:"base"`
	Corpus File `json:"corpus"`
}

// Adapted is a pack over the general model, and what it changes.
type Adapted struct {
	Pack   []byte
	Report Report
}

// A Report mirrors train.Report.
type Report struct {
	Words   int      `json:"words"`
	Added   []string `json:"added"`
	Changed int      `json:"changed"`
	Shifts  []Shift  `json:"shifts"`
}

// A Shift is a word with its neighbours before and after adapting.
type Shift struct {
	Word   string   `json:"word"`
	Before []string `json:"before"`
	After  []string `json:"after"`
}

// Adapt teaches the general model the words of the documents, in a worker. Progress is as in Request.
func Adapt(ctx context.Context, docs []Document, progress func(Progress)) (a Adapted, err error) {
	corpus, err := corpusOf(docs)
	if err != nil {
		return a, err
	}
	args := AdaptArgs{Base: ShippedModel("general"), Corpus: Bytes("the documents", corpus)}
	a.Pack, err = Call(ctx, Request{Worker: Trainer, Op: OpAdapt, Args: args, Files: []File{args.Corpus}, Progress: progress}, &a.Report)
	return a, err
}

// corpusOf leaves the documents' names behind: a server gets only their text.
func corpusOf(docs []Document) ([]byte, error) {
	var corpus []byte
	for _, d := range docs {
		if len(corpus)+len(d.Text)+1 > MaxCorpusBytes {
			return nil, &Error{CodeInput, fmt.Sprintf("the documents have more than the limit of %d MB of text; pith adapt takes any amount", MaxCorpusBytes>>20)}
		}
		corpus = append(append(corpus, d.Text...), '\n')
	}
	return corpus, nil
}
