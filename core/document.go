package core

// Limits on the input of one summary.
const (
	MaxTextBytes = 16 << 20 // of all documents together
	MaxDocuments = 1000
)

// A Document is one text to summarize. Only Text is required.
type Document struct {
	// Name identifies the document to a reader, as a file name does. It never affects the summary.
	Name string `json:"name,omitempty"`
	// Title hints at what matters in the text.
	Title string `json:"title,omitempty"`
	// Text is UTF-8. It is never altered, and every offset points into it.
	Text string `json:"text"`
	// Blocks is the layout of Text, in order and without overlaps. Text outside every block is ignored.
	// With no blocks, the layout is inferred from the lines of Text.
	Blocks []Block `json:"blocks,omitempty"`
}

// A Block is a stretch of a document that no sentence leaves.
type Block struct {
	Kind  Kind `json:"kind"`
	Start int  `json:"start"`
	End   int  `json:"end"`
	// Page counts from 1, and is 0 in a format without pages.
	Page int `json:"page,omitempty"`
	// Continues marks a paragraph that carries on the block before it, as after a page break.
	// A sentence may then span the two.
	Continues bool `json:"continues,omitempty"`
}

// Kind says what a Block or a Unit is.
type Kind string

// Only sentences of paragraphs and items can enter a summary.
const (
	KindParagraph Kind = "paragraph" // a block of prose
	KindSentence  Kind = "sentence"  // a unit of a paragraph
	KindHeading   Kind = "heading"
	KindItem      Kind = "item"  // of a list
	KindAside     Kind = "aside" // not prose: code, a table, a caption, a reference list
)

// A Unit is a sentence, a heading, a sentence of a list item or an aside, as the splitter found it.
type Unit struct {
	Document int `json:"document"`
	Start    int `json:"start"`
	End      int `json:"end"`
	// Text is the document's text from Start to End, with wrapped lines and broken words rejoined.
	Text string `json:"text"`
	Kind Kind   `json:"kind"`
}
