// Package nn has the small networks behind the learned methods, and their training.
package nn
