// Package train makes what Pith learns from text: word vectors, compressed
// models, packs that adapt a model to a field, and the learned methods' weights.
package train
