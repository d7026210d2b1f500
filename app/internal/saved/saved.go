// Package saved is the format of what the app keeps in the browser. docs/formats.md lists its keys.
package saved

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

const (
	version        = 1
	keepNothingKey = "keep-nothing/"
)

// ErrNewer means that a record is of a later version. It is left as it is.
var ErrNewer = errors.New("it was stored by a newer version of Pith")

// A Store maps keys to bytes. Its calls block, and take effect in the order in which they are made.
type Store interface {
	Keys() ([]string, error)
	// Get returns nil for a key that is not there.
	Get(key string) ([]byte, error)
	// Write removes the keys with the given prefixes and then adds the values: all of that, or none.
	Write(remove []string, add map[string][]byte) error
}

// KeepsNothing reports whether the reader has switched storage off.
func KeepsNothing(s Store) (bool, error) {
	value, err := s.Get(keepNothingKey)
	return value != nil, err
}

// KeepNothing switches storage off, which erases all that is stored, or on again.
func KeepNothing(s Store, nothing bool) error {
	if nothing {
		return s.Write([]string{""}, map[string][]byte{keepNothingKey: {1}})
	}
	return s.Write([]string{keepNothingKey}, nil)
}

// readHead decodes the JSON that describes a record.
func readHead(s Store, prefix string, head any) error {
	data, err := s.Get(prefix + "head")
	if err != nil {
		return err
	}
	var v struct{ Version int }
	if json.Unmarshal(data, &v) == nil && v.Version > version {
		return ErrNewer
	}
	if err := json.Unmarshal(data, head); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

// ids lists the records of one kind.
func ids(s Store, kind string) ([]string, error) {
	keys, err := s.Keys()
	var found []string
	for _, key := range keys {
		if parts := strings.Split(key, "/"); len(parts) == 3 && parts[0] == kind && parts[2] == "head" {
			found = append(found, parts[1])
		}
	}
	return found, err
}

func encode(head any) []byte {
	data, _ := json.Marshal(head) // strings and integers always encode
	return data
}
