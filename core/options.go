package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/vectors"
)

// Options say what summary is wanted. A zero value stands for the default.
type Options struct {
	// Query is a question or keywords, of at most 10,000 bytes.
	Query string `json:"query,omitempty"`

	// At most one of these sets the length. The default is a fifth of the words, from 40 to 250.
	Words     int     `json:"words,omitempty"`
	Sentences int     `json:"sentences,omitempty"`
	Ratio     float64 `json:"ratio,omitempty"` // of the words, up to 1

	// These take the names that Methods, Embeddings and Similarities list, in any letter case.
	Method     string `json:"method,omitempty"`
	Embedding  string `json:"embedding,omitempty"`
	Similarity string `json:"similarity,omitempty"`

	// Model and Ranker are loaded by the caller. models.Fill sets the shipped ones.
	Model  *vectors.Model `json:"-"`
	Ranker *Ranker        `json:"-"`

	// Pin lists sentences to keep whatever the budget, and Exclude those to leave out.
	Pin     []Ref `json:"pin,omitempty"`
	Exclude []Ref `json:"exclude,omitempty"`

	// Topics is the number of topics, up to 100. The default comes from the size of the text.
	Topics int `json:"topics,omitempty"`
	// Weights are alpha, beta and gamma of the tse method.
	Weights []float64 `json:"weights,omitempty"`

	// Progress is called with the share done, from 0 to 1, while a method trains on the text.
	Progress func(done float64) `json:"-"`
}

// A Ref names a sentence by its document and the offset at which it starts, or any other inside it.
type Ref struct {
	Document int `json:"document"`
	Start    int `json:"start"`
}

// An OptionError reports bad usage, as opposed to bad input.
type OptionError struct {
	Option  string // its name, in lower case
	Problem string
}

func (e *OptionError) Error() string { return e.Option + ": " + e.Problem }

func badOption(option, format string, args ...any) error {
	return &OptionError{option, fmt.Sprintf(format, args...)}
}

const (
	maxQueryBytes = 10_000
	maxTopics     = 100
)

// Check returns an *OptionError if the options are wrong whatever the text.
func (o Options) Check() error {
	if err := o.checkValues(); err != nil {
		return err
	}
	method, ok := o.method()
	if !ok {
		return unknownName("method", o.Method, methodNames(func(*methods.Method) bool { return true }))
	}
	for _, option := range []struct {
		name string
		set  bool
	}{
		{"embedding", o.Embedding != ""},
		{"similarity", o.Similarity != ""},
		{"ranker", o.Ranker != nil && o.RankerKind() == ""},
		{"topics", o.Topics != 0},
		{"weights", len(o.Weights) > 0},
	} {
		takes := func(m *methods.Method) bool { return slices.Contains(m.Takes, option.name) }
		if option.set && !takes(method) {
			return badOption(option.name, "%s does not take it; these methods do: %s", method.Name, strings.Join(methodNames(takes), ", "))
		}
	}
	if _, ok := methods.FindEmbedding(strings.ToLower(o.Embedding)); !ok && o.Embedding != "" {
		return unknownName("embedding", o.Embedding, Embeddings())
	}
	if o.Similarity != "" && !slices.Contains(Similarities(), strings.ToLower(o.Similarity)) {
		return unknownName("similarity", o.Similarity, Similarities())
	}
	return nil
}

func (o Options) checkValues() error {
	badWeight := func(w float64) bool { return !(w >= 0 && w <= math.MaxFloat32) }
	switch {
	case len(o.Query) > maxQueryBytes:
		return badOption("query", "it has %d bytes, and the limit is %d", len(o.Query), maxQueryBytes)
	case o.Words < 0:
		return badOption("words", "%d is not a positive number", o.Words)
	case o.Sentences < 0:
		return badOption("sentences", "%d is not a positive number", o.Sentences)
	case !(o.Ratio >= 0 && o.Ratio <= 1):
		return badOption("ratio", "%v is not between 0 and 1; for a fifth, write 0.2", o.Ratio)
	case o.Words > 0 && (o.Sentences > 0 || o.Ratio > 0):
		return badOption("words", "give only one of words, sentences and ratio")
	case o.Sentences > 0 && o.Ratio > 0:
		return badOption("sentences", "give only one of words, sentences and ratio")
	case o.Topics < 0 || o.Topics > maxTopics:
		return badOption("topics", "%d is not between 1 and %d", o.Topics, maxTopics)
	case len(o.Weights) > 0 && (len(o.Weights) != 3 || slices.ContainsFunc(o.Weights, badWeight) || slices.Max(o.Weights) == 0):
		return badOption("weights", "give three numbers, none negative and not all zero")
	}
	return nil
}

func unknownName(option, name string, known []string) error {
	return badOption(option, "%q is not one of %s", name, strings.Join(known, ", "))
}

func (o Options) method() (*methods.Method, bool) { return methods.Find(strings.ToLower(o.Method)) }

// RankerKind returns the kind of weights that these options need in Ranker: "auto", "rnn", "rae", or
// "" for none.
func (o Options) RankerKind() string {
	method, ok := o.method()
	if !ok {
		return ""
	}
	if embedding, ok := methods.FindEmbedding(strings.ToLower(o.Embedding)); ok {
		return cmp.Or(method.Ranker, embedding.Ranker)
	}
	return method.Ranker
}

// budget returns the length asked for, given that of the text.
func (o Options) budget(words int) pick.Budget {
	const share, shortest, longest = 5, 40, 250
	switch {
	case o.Words > 0 || o.Sentences > 0:
		return pick.Budget{Words: o.Words, Sentences: o.Sentences}
	case o.Ratio > 0:
		return pick.Budget{Words: max(1, int(math.Round(o.Ratio*float64(words))))}
	}
	return pick.Budget{Words: min(max(words/share, shortest), longest)}
}
