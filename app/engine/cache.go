package main

import (
	"context"
	"slices"
	"sync"
)

// A cache keeps the values used last, up to a total weight, and always the very last.
// Calls that want the same key share one making of it.
type cache[V any] struct {
	limit int

	mu      sync.Mutex
	entries []*entry[V] // the last used first
}

type entry[V any] struct {
	key    string
	weight int
	value  V
	err    error
	done   chan struct{}
}

// get returns the value under key. To make one, build says what it will weigh as soon as it knows,
// so that the memory of older values is free for it. A failure is not kept.
func (c *cache[V]) get(ctx context.Context, key string, build func(weigh func(int)) (V, error)) (V, error) {
	for {
		e, isNew := c.touch(key)
		if isNew {
			if e.value, e.err = build(func(weight int) { c.weigh(e, weight) }); e.err != nil {
				c.drop(key)
			}
			close(e.done)
			return e.value, e.err
		}
		select {
		case <-e.done:
			// The call that made it may only have been cancelled, so this one tries for itself.
			if e.err == nil {
				return e.value, nil
			}
		case <-ctx.Done():
			var none V
			return none, ctx.Err()
		}
	}
}

func (c *cache[V]) touch(key string) (e *entry[V], isNew bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.entries, func(e *entry[V]) bool { return e.key == key }); i >= 0 {
		e = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	} else {
		e, isNew = &entry[V]{key: key, done: make(chan struct{})}, true
	}
	c.entries = slices.Insert(c.entries, 0, e)
	return e, isNew
}

func (c *cache[V]) weigh(kept *entry[V], weight int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept.weight = weight
	c.entries = slices.DeleteFunc(c.entries, func(e *entry[V]) bool {
		if e == kept {
			return false
		}
		weight += e.weight
		return weight > c.limit
	})
}

func (c *cache[V]) drop(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = slices.DeleteFunc(c.entries, func(e *entry[V]) bool { return e.key == key })
}
