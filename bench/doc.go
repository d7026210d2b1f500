// Package bench measures Pith beside its peers. "make bench" runs it, and docs/benchmarks.md has the method.
//
// A topic is a script, NAME.sh, that prints Markdown tables; scripts/measure.sh says what it is given.
// One that needs Go or a browser calls a benchmark function of this package.
package bench
