package core

import (
	"slices"

	"github.com/pith/pith/core/internal/methods"
)

// A Method describes one value of Options.Method.
type Method struct {
	Name string `json:"name"`
	// About says when to use it.
	About string `json:"about"`
	// Options lists which of embedding, similarity, ranker, topics and weights it takes.
	Options []string `json:"options,omitempty"`
}

// Methods lists the methods, the default first.
func Methods() []Method {
	list := make([]Method, len(methods.Table()))
	for i, m := range methods.Table() {
		list[i] = Method{m.Name, m.About, slices.Clone(m.Takes)}
	}
	return list
}

// Embeddings lists the values of Options.Embedding.
func Embeddings() []string {
	names := make([]string, len(methods.Embeddings()))
	for i, e := range methods.Embeddings() {
		names[i] = e.Name
	}
	return names
}

// Similarities lists the values of Options.Similarity.
func Similarities() []string { return slices.Clone(methods.Similarities) }

func methodNames(keep func(*methods.Method) bool) []string {
	var names []string
	for _, m := range methods.Table() {
		if keep(&m) {
			names = append(names, m.Name)
		}
	}
	return names
}
