package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/rouge"
	"github.com/pith/pith/core/vectors"
)

// A space is the settings that are tried for one method, in every combination.
type space struct {
	focus         methods.Focus
	epochs        []int
	topicScales   []float64
	betas, gammas []float64 // over alpha
}

var (
	none     = []float64{0}
	ratios   = []float64{0.15, 0.3, 0.6, 1.2, 2.4}
	allWords = []float64{0.15, 0.3, 0.6, 1.2}
	// The topics of tse are also shown to people, so it gets no more than the default.
	// Each of its terms keeps at least a tenth of the weight.
	spaces = map[string]space{
		"tse":       {methods.TSE, []int{30, 60}, []float64{0.5, 1}, ratios[1:4], []float64{0.25, 0.5}},
		"untrained": {methods.TSE, []int{0}, []float64{0.5, 1}, ratios[1:4], []float64{0.25, 0.5}},
		"tfidf":     {methods.TFIDF, []int{0}, none, none, none},
		"word2vec":  {methods.Word2Vec, []int{0}, none, ratios, none},
		"pv":        {methods.PV, []int{1, 2, 5, 10}, none, ratios, none},
		"twe":       {methods.TWE, []int{1, 2}, []float64{0.5, 1}, ratios, none},
		"lda":       {methods.LDA, []int{0}, []float64{0.5, 1, 2, 4}, none, ratios},
		"snmf":      {methods.SNMF, []int{0}, []float64{0.25, 0.5, 1}, none, ratios},
	}
)

const casesPerSet = 200

// search prints a row of a Markdown table for each method: its settings with the highest mean ROUGE-2.
// The first set also counts pooled, since no training set asks a question of a great many documents.
func search(ctx context.Context, model *vectors.Model, sets []set, names []string) error {
	sets = append(sets, sets[0].pooled())
	for _, name := range names {
		s, ok := spaces[name]
		if !ok {
			return fmt.Errorf("there is no method %q", name)
		}
		grid := s.grid()
		means := make([]float64, len(slices.Concat(grid...)))
		for _, set := range sets {
			set = set.sample(casesPerSet)
			for _, c := range set {
				if err := addScores(ctx, model, c, grid, 100/float64(set.size()*len(sets)), means); err != nil {
					return err
				}
			}
		}
		top := slices.Max(means)
		best := slices.Concat(grid...)[slices.Index(means, top)]
		fmt.Printf("| `%s` | %v : %v : %v | %v | %v | %d | %d | %.2f |\n", name,
			best.Weights[0], best.Weights[1], best.Weights[2], best.AllWords, best.TopicScale, best.Epochs, len(means), top)
	}
	return nil
}

// grid returns every combination, in a row for each way to train.
func (s space) grid() (grid [][]methods.Focus) {
	f := s.focus
	for _, f.Epochs = range s.epochs {
		for _, f.TopicScale = range s.topicScales {
			var row []methods.Focus
			for _, f.AllWords = range allWords {
				for _, beta := range s.betas {
					for _, gamma := range s.gammas {
						f.Weights = [3]float64{1, beta, gamma}
						row = append(row, f)
					}
				}
			}
			grid = append(grid, row)
		}
	}
	return grid
}

// addScores adds weight times each case's ROUGE-2 F1 to the sum for each setting of the grid.
func addScores(ctx context.Context, model *vectors.Model, c collection, grid [][]methods.Focus, weight float64, sums []float64) error {
	input, err := c.prepare(ctx, model)
	if err != nil {
		return err
	}
	vocabulary := rouge.Vocabulary{Stem: true}
	tokens := make([][]int32, len(input.Text.Sentences))
	for r, row := range grid {
		for _, question := range c.cases {
			answer, err := ask(ctx, row[0], input, question)
			if err != nil {
				return err
			}
			var references []rouge.Bag
			for _, reference := range question.References {
				references = append(references, rouge.Grams(vocabulary.Tokens(reference), 2))
			}
			for k, f := range row {
				var summary []int32
				for _, choice := range answer(f) {
					if i := choice.Sentence; tokens[i] == nil {
						tokens[i] = vocabulary.Tokens(input.Text.Sentences[i].Text)
					}
					summary = append(summary, tokens[choice.Sentence]...)
				}
				pairs := rouge.Grams(summary, 2)
				for _, reference := range references {
					sums[r*len(row)+k] += weight * rouge.Match(pairs, reference).F1() / float64(len(references))
				}
			}
		}
	}
	return nil
}
