package nn

import (
	"context"

	"github.com/pith/pith/core/internal/kernel"
	"github.com/pith/pith/core/internal/weights"
)

// An RAE is the encoder of an unfolding recursive auto-encoder (Socher et al. 2011). It folds a sentence's
// words into one vector, two nodes at a time:
//
//	parent = tanh(W [left; right] + b), scaled to unit length
//
// With no parser, the tree is balanced. A node costs the square of its size, so the leaves are word vectors
// cut down to their principal axes. The decoder is needed only in training.
type RAE struct{ leaf, encoder Layer }

// Dims returns the size of the word vectors that r takes.
func (r *RAE) Dims() int { return r.leaf.inputs() }

// Width returns the size of a node.
func (r *RAE) Width() int { return len(r.leaf.Bias) }

// Leaf sets dst to the node of a word vector.
func (r *RAE) Leaf(word, dst []float32) {
	r.leaf.apply(word, dst)
	kernel.Normalize(dst)
}

// merge sets parent from its two children, and returns its length before scaling.
func (r *RAE) merge(children, parent []float32) float32 {
	r.encoder.apply(children, parent)
	Tanh(parent)
	return kernel.Normalize(parent)
}

// halves splits the words under a node between its children.
func halves[T any](words []T) (left, right []T) {
	return words[:len(words)/2], words[len(words)/2:]
}

// A Folder embeds sentences with an RAE. It serves one goroutine.
type Folder struct {
	net    *RAE
	leaf   func(word int32, dst []float32)
	levels [][]float32 // room for two children at each depth
	leaves int
}

// NewFolder returns a Folder that calls leaf for the node of each word.
func (r *RAE) NewFolder(leaf func(word int32, dst []float32)) *Folder {
	return &Folder{net: r, leaf: leaf}
}

// Fold sets dst to the root of the tree over words, of which there must be some.
func (f *Folder) Fold(ctx context.Context, words []int32, dst []float32) error {
	return f.fold(ctx, words, dst, 0)
}

func (f *Folder) fold(ctx context.Context, words []int32, dst []float32, depth int) error {
	const checkEvery = 256
	if len(words) == 1 {
		f.leaf(words[0], dst)
		if f.leaves++; f.leaves%checkEvery == 1 {
			return ctx.Err()
		}
		return nil
	}
	if depth == len(f.levels) {
		f.levels = append(f.levels, make([]float32, 2*len(dst)))
	}
	children := f.levels[depth]
	left, right := halves(words)
	if err := f.fold(ctx, left, children[:len(dst)], depth+1); err != nil {
		return err
	}
	if err := f.fold(ctx, right, children[len(dst):], depth+1); err != nil {
		return err
	}
	f.net.merge(children, dst)
	return nil
}

// File returns r as a weights file.
func (r *RAE) File() *weights.File {
	file := &weights.File{Kind: "rae"}
	r.leaf.store(file, "leaf")
	r.encoder.store(file, "encoder")
	return file
}

// LoadRAE is the reverse of File.
func LoadRAE(file *weights.File) (r *RAE, err error) {
	r = &RAE{}
	if r.leaf, err = loadLayer(file, "leaf", 0, 0); err != nil {
		return nil, err
	}
	if r.encoder, err = loadLayer(file, "encoder", 2*r.Width(), r.Width()); err != nil {
		return nil, err
	}
	return r, nil
}
