package draft

import (
	"context"
	"slices"
	"sort"
	"strings"

	"github.com/pith/pith/app/wire"
)

// An Input is a draft's documents as the engine holds them. It serves until a document changes.
// In all that it returns, a sentence's Document is its source.
type Input struct {
	// Sources has the source of each document.
	Sources []int
	Bytes   int

	documents []wire.Document
	text      *wire.Text
	each      []*Input
}

// Input returns the documents to summarize.
func (d *Draft) Input() *Input {
	files := d.Files
	if d.Text != "" && (len(files) == 0 || strings.TrimSpace(d.Text) != "") {
		files = append([]File{{Typed, d.Document(Typed)}}, files...)
	}
	in := newInput(files)
	if len(files) > 1 {
		for i := range files {
			in.each = append(in.each, newInput(files[i:i+1]))
		}
	}
	return in
}

func newInput(files []File) *Input {
	in := &Input{}
	for _, f := range files {
		in.Sources = append(in.Sources, f.ID)
		in.documents = append(in.documents, f.Document)
		in.Bytes += len(f.Text)
	}
	in.text = wire.NewText(in.documents)
	return in
}

// Documents returns the documents, which the caller must not change.
func (in *Input) Documents() []wire.Document { return in.documents }

// Summarize returns one summary of all the documents.
func (in *Input) Summarize(ctx context.Context, o wire.Options, marks []Mark) (*wire.Result, error) {
	if in.Sources[0] == Typed && isBinary(in.documents[0].Text) {
		return nil, &wire.Error{Code: wire.CodeInput, Message: "what is in the box is binary data, not text: to read a PDF or DOCX file, drop the file itself"}
	}
	o.Pin, o.Exclude = in.refs(marks)
	result, err := in.text.Summarize(ctx, o)
	if wire.CodeOf(err) == wire.CodeUsage && len(marks) > 0 {
		// An edit can turn a marked sentence into a heading, or join it with another.
		var units []wire.Unit
		if units, err = in.text.Units(ctx, o); err == nil {
			o.Pin, o.Exclude = in.refs(in.onSentences(marks, units))
			result, err = in.text.Summarize(ctx, o)
		}
	}
	if err != nil {
		return nil, err
	}
	in.toSources(result.Sentences)
	return result, nil
}

// SummarizeEach returns the summaries of the documents, one after another. A document that has
// none gets a notice.
func (in *Input) SummarizeEach(ctx context.Context, o wire.Options, marks []Mark) (*wire.Result, error) {
	if in.each == nil {
		return in.Summarize(ctx, o, marks)
	}
	all := &wire.Result{}
	for _, one := range in.each {
		result, err := one.Summarize(ctx, o, marks)
		if wire.CodeOf(err) == wire.CodeInput {
			result = &wire.Result{Notices: []string{err.Error()}}
		} else if err != nil {
			return nil, err
		}
		all.Sentences = append(all.Sentences, result.Sentences...)
		all.Words += result.Words
		all.SourceWords += result.SourceWords
		for _, notice := range result.Notices {
			all.Notices = append(all.Notices, one.documents[0].Name+": "+notice)
		}
	}
	return all, nil
}

// Headings returns the headings that the splitter finds in the typed text.
func (in *Input) Headings(ctx context.Context, o wire.Options) ([]wire.Block, error) {
	units, err := in.text.Units(ctx, o)
	var headings []wire.Block
	for _, u := range units {
		if u.Kind == wire.KindHeading && in.Sources[u.Document] == Typed {
			headings = append(headings, wire.Block{Kind: u.Kind, Start: u.Start, End: u.End})
		}
	}
	return headings, err
}

// Trial returns a timed summary, with its ROUGE if there is a reference.
func (in *Input) Trial(ctx context.Context, o wire.Options, reference string) (*wire.Trial, error) {
	trial, err := in.text.Trial(ctx, o, reference)
	if err == nil {
		in.toSources(trial.Result.Sentences)
	}
	return trial, err
}

// Topics returns the map of the documents' topics.
func (in *Input) Topics(ctx context.Context, o wire.Options) (*TopicMap, error) {
	m := &TopicMap{Input: in}
	if err := in.text.Topics(ctx, o, m); err != nil {
		return nil, err
	}
	for i, p := range m.Points {
		m.Points[i].Source = in.Sources[p.Source]
	}
	return m, nil
}

func (in *Input) toSources(sentences []wire.Sentence) {
	for i, s := range sentences {
		sentences[i].Document = in.Sources[s.Document]
	}
}

func (in *Input) refs(marks []Mark) (pin, exclude []wire.Ref) {
	for _, m := range marks {
		ref := wire.Ref{Document: slices.Index(in.Sources, m.Source), Start: m.Start}
		switch {
		case ref.Document < 0:
		case m.Struck:
			exclude = append(exclude, ref)
		default:
			pin = append(pin, ref)
		}
	}
	return pin, exclude
}

// onSentences moves each mark to the start of its sentence. It drops those that are on none, and
// all but the last on each.
func (in *Input) onSentences(marks []Mark, units []wire.Unit) []Mark {
	var kept []Mark
	taken := map[int]bool{}
	for _, m := range slices.Backward(marks) {
		document := slices.Index(in.Sources, m.Source)
		i := sort.Search(len(units), func(i int) bool {
			return units[i].Document > document || units[i].Document == document && units[i].End > m.Start
		})
		if i == len(units) || taken[i] {
			continue
		}
		if u := units[i]; u.Document == document && u.Start < m.End && (u.Kind == wire.KindSentence || u.Kind == wire.KindItem) {
			m.Start, taken[i] = u.Start, true
			kept = append(kept, m)
		}
	}
	return kept
}
