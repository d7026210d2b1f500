package core

// A Result is a summary.
type Result struct {
	// Summary is the text of the sentences, one a line.
	Summary   string     `json:"summary"`
	Sentences []Sentence `json:"sentences"`
	// Notices tell the reader why this summary may be weaker than usual.
	Notices []string `json:"notices"`
	// Words is the length of the summary, and SourceWords that of the documents' prose.
	Words       int `json:"words"`
	SourceWords int `json:"sourceWords"`
}

// A Sentence is one sentence of a summary.
type Sentence struct {
	// Document is an index into the documents. Start and End are byte offsets into its text.
	Document int `json:"document"`
	Start    int `json:"start"`
	End      int `json:"end"`
	// Text is the document's text from Start to End, with wrapped lines and broken words rejoined.
	Text string `json:"text"`
	// Score is on the method's own scale. Higher is better.
	Score float64 `json:"score"`
	// Heading is the nearest heading above the sentence, and Page the page that it starts on, if any.
	Heading string `json:"heading,omitempty"`
	Page    int    `json:"page,omitempty"`
	Pinned  bool   `json:"pinned,omitempty"`
	// Reasons says in a few words each why the sentence was picked, if the method can tell.
	Reasons []string `json:"reasons,omitempty"`
}
