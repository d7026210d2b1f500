package models

import (
	"embed"
	"sync"

	"github.com/pith/pith/core"
)

//go:embed *.ranker
var rankerFiles embed.FS

var rankers = map[string]func() (*core.Ranker, error){
	"auto": openOnce("auto"), "rnn": openOnce("rnn"), "rae": openOnce("rae"),
}

func openOnce(kind string) func() (*core.Ranker, error) {
	return sync.OnceValues(func() (*core.Ranker, error) {
		data, err := rankerFiles.ReadFile(kind + ".ranker")
		if err != nil {
			return nil, err
		}
		return core.OpenRanker(data)
	})
}

// Fill returns the options with the general model if they have none, and with the shipped weights
// if their method or embedding needs some and they have none.
func Fill(options core.Options) (core.Options, error) {
	if options.Model == nil {
		options.Model = General()
	}
	var err error
	if open, needed := rankers[options.RankerKind()]; needed && options.Ranker == nil {
		options.Ranker, err = open()
	}
	return options, err
}
