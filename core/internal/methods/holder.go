package methods

// A Holder is embedded in core.Prepared. Through it, fitting and tuning get the very Input that
// summarizing does, with no public name for it.
type Holder struct{ input *Input }

// Hold returns the Holder of an input.
func Hold(input *Input) Holder { return Holder{input} }

func (h Holder) held() *Input { return h.input }

// InputOf returns the input of a *core.Prepared.
func InputOf(prepared interface{ held() *Input }) *Input { return prepared.held() }
