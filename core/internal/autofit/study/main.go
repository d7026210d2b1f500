// Study fits auto's weights again and again with something left out: each set of cases in turn, and then
// each group of features. `make eval` scores the files that it writes.
//
//	study FOLDER CASES...
//
// Each case file stands in a folder named for its set.
package main

import (
	"context"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/internal/autofit"
	"github.com/pith/pith/models"
)

// mostCases of each set are used, since there are twenty fits to make.
const mostCases = 600

var groups = []string{"position", "title", "form", "words", "meaning", "agreement", "neighbours", "shape", "query", "cues", "habits"}

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: study FOLDER CASES...")
	}
	folder, paths := os.Args[1], os.Args[2:]
	sets := make([][]autofit.Lesson, len(paths))
	for i, path := range paths {
		sets[i] = must(autofit.Lessons(context.Background(), readCases(path), models.General(), rand.New(rand.NewPCG(1, 0))))
	}
	fit := func(name string, sets [][]autofit.Lesson, without string) {
		options := autofit.Options{Random: rand.New(rand.NewPCG(1, 1)), Progress: func(float64) {}, Without: without}
		data := must(autofit.Fit(context.Background(), sets, options)).File().Encode()
		if err := os.WriteFile(filepath.Join(folder, name+".ranker"), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
	fit("all", sets, "")
	for i, path := range paths {
		fit("set-"+filepath.Base(filepath.Dir(path)), slices.Concat(sets[:i], sets[i+1:]), "")
	}
	for _, group := range groups {
		fit("group-"+group, sets, group)
	}
}

func readCases(path string) []eval.Case {
	file := must(os.Open(path))
	defer func() { _ = file.Close() }()
	var cases []eval.Case
	for c, err := range eval.Cases(file, path) {
		if cases = append(cases, must(c, err)); len(cases) == mostCases {
			break
		}
	}
	return cases
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
