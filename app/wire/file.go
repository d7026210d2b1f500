package wire

import (
	"strconv"
	"sync/atomic"
)

// A File names bytes that a worker can ask the page for. The zero File names nothing.
type File struct {
	// Key is "asset:" and the name of a part of the site, "url:" and an address, or "data:" and a serial number.
	// The same key always means the same bytes, so a worker may keep what it makes of them.
	Key string `json:"key"`
	// Name is what messages call the file.
	Name string `json:"name,omitempty"`

	data func() []byte
}

// IsZero reports whether f names nothing.
func (f File) IsZero() bool { return f.Key == "" }

var serial atomic.Int64

// Bytes names data, which must not change afterwards. Keep the File: a new one crosses anew.
func Bytes(name string, data []byte) File {
	return lazyBytes(name, func() []byte { return data })
}

func lazyBytes(name string, data func() []byte) File {
	return File{Key: "data:" + strconv.FormatInt(serial.Add(1), 10), Name: name, data: data}
}

// ShippedModel names one of Site().Models, which is fetched on first use.
func ShippedModel(name string) File { return File{Key: "asset:model/" + name, Name: name} }

// ShippedRanker names the weights of one kind that come with Pith.
func ShippedRanker(kind string) File { return File{Key: "asset:ranker/" + kind, Name: kind} }
