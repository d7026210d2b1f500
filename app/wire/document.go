package wire

// The types here mirror core's, which documents their fields. A test in the engine keeps the two in step.

// Limits on the input of one summary.
const (
	MaxDocuments = 1000
	MaxFileBytes = 64 << 20
)

// A Document is one text to summarize.
type Document struct {
	Name   string  `json:"name,omitempty"`
	Title  string  `json:"title,omitempty"`
	Text   string  `json:"text"`
	Blocks []Block `json:"blocks,omitempty"`
}

// A Block is a stretch of a document that no sentence leaves.
type Block struct {
	Kind      Kind `json:"kind"`
	Start     int  `json:"start"`
	End       int  `json:"end"`
	Page      int  `json:"page,omitempty"`
	Continues bool `json:"continues,omitempty"`
}

// Kind says what a Block or a Unit is.
type Kind string

// Only sentences of paragraphs and items can enter a summary.
const (
	KindParagraph Kind = "paragraph"
	KindSentence  Kind = "sentence"
	KindHeading   Kind = "heading"
	KindItem      Kind = "item"
	KindAside     Kind = "aside"
)

// A Ref names a sentence by its document and start offset.
type Ref struct {
	Document int `json:"document"`
	Start    int `json:"start"`
}

// Options say what summary to make. A zero field is unset.
type Options struct {
	Query      string    `json:"query,omitempty"`
	Words      int       `json:"words,omitempty"`
	Sentences  int       `json:"sentences,omitempty"`
	Ratio      float64   `json:"ratio,omitempty"`
	Method     string    `json:"method,omitempty"`
	Embedding  string    `json:"embedding,omitempty"`
	Similarity string    `json:"similarity,omitempty"`
	Pin        []Ref     `json:"pin,omitempty"`
	Exclude    []Ref     `json:"exclude,omitempty"`
	Topics     int       `json:"topics,omitempty"`
	Weights    []float64 `json:"weights,omitempty"`

	// Model is a model or a pack, and Ranker is weights from pith fit. Unset, they are the shipped ones.
	Model  File `json:"-"`
	Ranker File `json:"-"`
	// Progress is as in Request.
	Progress func(Progress) `json:"-"`
}

// A Result is a summary.
type Result struct {
	Summary     string     `json:"summary"`
	Sentences   []Sentence `json:"sentences"`
	Notices     []string   `json:"notices"`
	Words       int        `json:"words"`
	SourceWords int        `json:"sourceWords"`
}

// A Sentence is one sentence of a summary.
type Sentence struct {
	Document int      `json:"document"`
	Start    int      `json:"start"`
	End      int      `json:"end"`
	Text     string   `json:"text"`
	Score    float64  `json:"score"`
	Heading  string   `json:"heading,omitempty"`
	Page     int      `json:"page,omitempty"`
	Pinned   bool     `json:"pinned,omitempty"`
	Reasons  []string `json:"reasons,omitempty"`
}
