package wire

import (
	"context"
	"encoding/json"
)

// The engine's operations.
const (
	OpMethods    = "methods"
	OpSummarize  = "summarize"
	OpUnits      = "units"
	OpTrial      = "trial"
	OpTopics     = "topics"
	OpNeighbours = "neighbours"
	OpModelInfo  = "modelInfo"
)

// EngineArgs are the arguments of every operation of the engine. Each reads those that it needs.
type EngineArgs struct {
	// Text holds the bytes of EncodeDocuments.
	Text   File `json:"text,omitzero"`
	Model  File `json:"model,omitzero"`
	Ranker File `json:"ranker,omitzero"`
	// Options is the JSON of core's Options.
	Options json.RawMessage `json:"options,omitempty"`
	// UTF16 says that offsets, in and out, count UTF-16 units, as JavaScript's do.
	UTF16 bool `json:"utf16,omitempty"`
	// Once says that the text will not be used again.
	Once      bool   `json:"once,omitempty"`
	Reference string `json:"reference,omitempty"`
	Word      string `json:"word,omitempty"`
	Count     int    `json:"count,omitempty"`
}

func callEngine(ctx context.Context, op string, args EngineArgs, o Options, out any) ([]byte, error) {
	var err error
	if args.Options, err = json.Marshal(o); err != nil {
		return nil, &Error{CodeUsage, err.Error()}
	}
	args.Model, args.Ranker = o.Model, o.Ranker
	files := []File{args.Text, args.Model, args.Ranker}
	return Call(ctx, Request{Worker: Engine, Op: op, Args: args, Files: files, Progress: o.Progress}, out)
}

func askEngine[T any](ctx context.Context, op string, args EngineArgs, o Options) (*T, error) {
	out := new(T)
	if _, err := callEngine(ctx, op, args, o, out); err != nil {
		return nil, err
	}
	return out, nil
}

// A Catalog lists the choices that the engine offers.
type Catalog struct {
	// Methods has the default first.
	Methods      []Method `json:"methods"`
	Embeddings   []string `json:"embeddings"`
	Similarities []string `json:"similarities"`
}

// A Method is one way to summarize.
type Method struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Options says which of embedding, similarity, ranker, topics and weights it takes.
	Options []string `json:"options"`
}

// Methods asks the engine what it offers. Progress is as in Request.
func Methods(ctx context.Context, progress func(Progress)) (*Catalog, error) {
	return askEngine[Catalog](ctx, OpMethods, EngineArgs{}, Options{Progress: progress})
}

// A Text is documents that the engine prepares once, so that later calls send only their options.
// It needs no closing: the engine keeps the texts used last, and asks again for one that it has dropped.
type Text struct{ file File }

// NewText does no work. The documents must not change afterwards.
func NewText(docs []Document) *Text {
	return &Text{lazyBytes("the text", func() []byte { return EncodeDocuments(docs) })}
}

// Summarize makes a summary, and fetches the model and weights that it needs.
func (t *Text) Summarize(ctx context.Context, o Options) (*Result, error) {
	return askEngine[Result](ctx, OpSummarize, EngineArgs{Text: t.file}, o)
}

// Units returns the text as the splitter found it. Of the options it reads Model and Progress.
func (t *Text) Units(ctx context.Context, o Options) ([]Unit, error) {
	data, err := callEngine(ctx, OpUnits, EngineArgs{Text: t.file}, o, nil)
	return DecodeUnits(data), err
}

// A Trial is one column of a comparison of methods.
type Trial struct {
	Result Result `json:"result"`
	// Milliseconds is the method's own time, without downloads and the preparation that all methods share.
	Milliseconds float64 `json:"milliseconds"`
	// Rouge has ROUGE-1, -2 and -L, and is empty without a reference.
	Rouge []Rouge `json:"rouge"`
}

// Rouge is one measure of a summary against a reference, from 0 to 1.
type Rouge struct {
	Name      string  `json:"name"`
	Recall    float64 `json:"recall"`
	Precision float64 `json:"precision"`
	F1        float64 `json:"f1"`
}

// Trial is Summarize, timed, and scored against reference unless that is empty.
func (t *Text) Trial(ctx context.Context, o Options, reference string) (*Trial, error) {
	return askEngine[Trial](ctx, OpTrial, EngineArgs{Text: t.file, Reference: reference}, o)
}

// Topics decodes the JSON of core's TopicMap into out.
func (t *Text) Topics(ctx context.Context, o Options, out any) error {
	_, err := callEngine(ctx, OpTopics, EngineArgs{Text: t.file}, o, out)
	return err
}

// A Neighbour is a word and its cosine with another.
type Neighbour struct {
	Word   string  `json:"word"`
	Cosine float64 `json:"cosine"`
}

// Neighbours returns the count words nearest to word, and none if the model does not know it.
// The zero File is the general model.
func Neighbours(ctx context.Context, model File, word string, count int) ([]Neighbour, error) {
	var out []Neighbour
	_, err := callEngine(ctx, OpNeighbours, EngineArgs{Word: word, Count: count}, Options{Model: model}, &out)
	return out, err
}

// ModelInfo describes a model, or a pack together with its base.
type ModelInfo struct {
	Words int `json:"words"`
	Dims  int `json:"dims"`
}

// OpenModel has the engine open a model or pack, which shows whether a file is one.
func OpenModel(ctx context.Context, model File) (*ModelInfo, error) {
	return askEngine[ModelInfo](ctx, OpModelInfo, EngineArgs{}, Options{Model: model})
}
