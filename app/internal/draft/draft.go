// Package draft is the reader's work in the app: the text, files, settings and marks, and what
// follows from them. It touches no DOM.
package draft

import (
	"slices"
	"strings"

	"github.com/pith/pith/app/wire"
)

// Typed is the source that the text box holds. Every other source is a File's ID.
const Typed = 0

// A Draft is the work of one tab. Its slices are replaced and never changed, so a copy is a snapshot.
type Draft struct {
	Text  string `json:"-"`
	Files []File `json:"-"`

	Question  string `json:"question,omitempty"`
	Reference string `json:"reference,omitempty"`
	Marks     []Mark `json:"marks,omitempty"`
	// Job is the training job that a server holds for this tab.
	Job string `json:"job,omitempty"`
	Settings
}

// Settings are the choices that outlast a text. A zero field is the default.
type Settings struct {
	Words      int    `json:"words,omitempty"`
	Method     string `json:"method,omitempty"`
	Embedding  string `json:"embedding,omitempty"`
	Similarity string `json:"similarity,omitempty"`
	// Model is a shipped model's name or a pack's ID.
	Model string `json:"model,omitempty"`
	// Each asks for a summary of each document, and Grouped for sentences under their topics.
	Each    bool `json:"each,omitempty"`
	Grouped bool `json:"grouped,omitempty"`
	// Compared lists the methods of the Compare view.
	Compared []string `json:"compared,omitempty"`
}

// A File is a document that has been read. No two documents in the life of a draft share an ID.
type File struct {
	ID int
	wire.Document
}

// IsBlank reports whether the draft holds nothing but settings.
func (d *Draft) IsBlank() bool {
	return d.Text == "" && len(d.Files) == 0 && d.Question == "" && d.Reference == ""
}

// Clear empties the draft and keeps its settings.
func (d *Draft) Clear() { *d = Draft{Settings: d.Settings, Job: d.Job} }

// Document returns a source, which is empty if the draft no longer has it.
func (d *Draft) Document(source int) wire.Document {
	if source == Typed {
		return wire.Document{Name: "Pasted text", Text: d.Text}
	}
	for _, f := range d.Files {
		if f.ID == source {
			return f.Document
		}
	}
	return wire.Document{}
}

// Add appends a file.
func (d *Draft) Add(f File) { d.Files = append(slices.Clip(d.Files), f) }

// Remove drops a file and its marks.
func (d *Draft) Remove(id int) {
	d.Files = without(d.Files, func(f File) bool { return f.ID == id })
	d.Marks = without(d.Marks, func(m Mark) bool { return m.Source == id })
}

// Title returns a few words by which to know the draft again.
func (d *Draft) Title() string {
	text := d.Text[:min(len(d.Text), 400)]
	if len(d.Files) > 0 && strings.TrimSpace(text) == "" {
		return d.Files[0].Name
	}
	words := strings.Fields(strings.ToValidUTF8(text, "") + " " + d.Question)
	return strings.Join(words[:min(len(words), 8)], " ")
}

// Options returns the options for a method, without those that it does not take.
func (d *Draft) Options(method wire.Method) wire.Options {
	o := wire.Options{Query: strings.TrimSpace(d.Question), Words: d.Words, Method: method.Name}
	if slices.Contains(method.Options, "embedding") {
		o.Embedding = d.Embedding
	}
	if slices.Contains(method.Options, "similarity") {
		o.Similarity = d.Similarity
	}
	return o
}

func without[T any](items []T, drop func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), drop)
}
