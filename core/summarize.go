// Package core picks the sentences that matter from one or many documents, optionally in answer to a
// question. It does no file, network or DOM work: the caller passes loaded models, which package
// models supplies.
//
// The same text, options and model give the same sentences on every run.
package core

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/internal/text"
)

// Summarize is Prepare and Prepared.Summarize in one call. options.Model must be set.
func Summarize(ctx context.Context, documents []Document, options Options) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	p, err := Prepare(ctx, documents, options.Model)
	if err != nil {
		return nil, err
	}
	return p.Summarize(ctx, options)
}

// Summarize returns a summary that keeps to its budget and is never empty: if no sentence fits, it is
// the best one, with a notice. options.Model may be nil for the model that p was prepared with.
func (p *Prepared) Summarize(ctx context.Context, options Options) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	job, err := p.newJob(ctx, options)
	if err != nil {
		return nil, err
	}
	setQuery(job, options.Query, "this is a general summary.", "These are the closest sentences.")
	if job.Ranker, err = options.Ranker.weightsFor(options.RankerKind(), job.Space.Model); err != nil {
		return nil, err
	}
	method, _ := options.method()
	job.Embedding = cmp.Or(strings.ToLower(options.Embedding), method.Embedding)
	job.Similarity = cmp.Or(strings.ToLower(options.Similarity), method.Similarity)
	choices, err := job.Run(ctx, method)
	if err != nil {
		return nil, err
	}
	if len(choices) == 0 {
		return nil, badOption("exclude", "every sentence is excluded")
	}
	noticeBudget(job)
	result := &Result{Notices: job.Notices, Words: job.Pick.Words, SourceWords: job.Text.Length}
	lines := make([]string, len(choices))
	for i, choice := range choices {
		result.Sentences = append(result.Sentences, p.sentence(job.Text, choice))
		lines[i] = result.Sentences[i].Text
	}
	result.Summary = strings.Join(lines, "\n")
	return result, nil
}

// newJob sets up what the options, other than the query, mean for any method. The caller holds p.mu.
func (p *Prepared) newJob(ctx context.Context, o Options) (*methods.Job, error) {
	input, err := p.inputFor(ctx, o.Model)
	if err != nil {
		return nil, err
	}
	pins, err := findSentences(input.Text, "pin", o.Pin)
	if err != nil {
		return nil, err
	}
	excluded, err := findSentences(input.Text, "exclude", o.Exclude)
	if err != nil {
		return nil, err
	}
	for _, i := range pins {
		if _, found := slices.BinarySearch(excluded, i); found {
			return nil, badOption("pin", "the sentence at offset %d is also excluded", input.Text.Sentences[i].Start)
		}
	}
	budget := o.budget(input.Text.Length)
	budget.Overshoot = pick.Overshoots(ctx)
	job := &methods.Job{
		Input: input, Pick: pick.New(input.Text.Sentences, budget, pins, excluded),
		Topics: o.Topics, Weights: o.Weights, Progress: o.Progress, Notices: []string{},
	}
	if job.Progress == nil {
		job.Progress = func(float64) {}
	}
	noticeText(job)
	return job, nil
}

// findSentences returns the indexes of the sentences that refs name, in rising order.
func findSentences(t *text.Text, option string, refs []Ref) ([]int, error) {
	indexes := make([]int, len(refs))
	for k, ref := range refs {
		i, found := slices.BinarySearchFunc(t.Sentences, ref, func(s text.Sentence, ref Ref) int { return compareRef(s.Unit, ref) })
		if !found {
			if i--; i < 0 || t.Sentences[i].Document != ref.Document || t.Sentences[i].End <= ref.Start {
				return nil, badOption(option, "there is no sentence at offset %d of document %d", ref.Start, ref.Document)
			}
		}
		indexes[k] = i
	}
	slices.Sort(indexes)
	return indexes, nil
}

// sentence describes a choice, with its place in its document.
func (p *Prepared) sentence(t *text.Text, choice pick.Choice) Sentence {
	s := &t.Sentences[choice.Sentence]
	out := Sentence{
		Document: s.Document, Start: s.Start, End: s.End, Text: s.Text,
		Score: choice.Score, Pinned: choice.Pinned, Reasons: choice.Reasons,
	}
	if s.Heading >= 0 {
		out.Heading = t.Others[s.Heading].Text
	}
	blocks := p.documents[s.Document].Blocks
	if i, _ := slices.BinarySearchFunc(blocks, s.Start+1, func(b Block, at int) int { return cmp.Compare(b.End, at) }); i < len(blocks) {
		out.Page = blocks[i].Page
	}
	return out
}
