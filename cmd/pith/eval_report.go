package main

import (
	"time"

	"github.com/pith/pith/core/eval"
)

// An evalReport is what pith eval prints. Its scores are percentages.
type evalReport struct {
	Protocol string `json:"protocol"`
	// Score is the part of each measure that the intervals and tests are of.
	Score    string        `json:"score"`
	Measures []string      `json:"measures"`
	Results  []evalRow     `json:"results"`
	Skipped  []skippedCase `json:"skipped"`
}

// meanSet stands for the set in the rows that average several.
const meanSet = "mean"

type evalRow struct {
	Set    string `json:"set"`
	Method string `json:"method"`
	Model  string `json:"model,omitempty"`
	Cases  int    `json:"cases"`
	// Seconds is the time of all the cases together. Another tool has none.
	Seconds       *float64              `json:"seconds,omitempty"`
	ROUGE         map[string]*evalScore `json:"rouge"`
	AgainstMethod *evalTest             `json:"againstMethod,omitempty"`
	AgainstModel  *evalTest             `json:"againstModel,omitempty"`
}

type evalScore struct {
	eval.Score
	Interval []float64 `json:"interval,omitempty"` // 95%
}

// An evalTest is the paired t-test of a row against another, in each measure.
type evalTest struct {
	Method     string             `json:"method"`
	Model      string             `json:"model,omitempty"`
	Difference map[string]float64 `json:"difference"`
	P          map[string]float64 `json:"p"`
}

// part returns the one of the three that the report is about.
func (r *evalReport) part(s eval.Score) float64 {
	switch r.Score {
	case "recall":
		return s.Recall
	case "precision":
		return s.Precision
	default:
		return s.F1
	}
}

func (s *evalScore) add(other eval.Score, weight float64) {
	s.Recall += other.Recall * weight
	s.Precision += other.Precision * weight
	s.F1 += other.F1 * weight
}

func (r *evalReport) addSet(set *caseSet, systems []system, outcomes []*eval.Outcome) {
	r.Skipped = append(append([]skippedCase{}, r.Skipped...), set.skipped...)
	values := func(k int, measure string) []float64 {
		list := make([]float64, len(outcomes))
		for i, o := range outcomes {
			list[i] = 100 * r.part(o.Scores[k][measure])
		}
		return list
	}
	for k, s := range systems {
		row := evalRow{Set: set.name, Method: s.method, Model: s.model, Cases: len(outcomes), ROUGE: map[string]*evalScore{}}
		var spent time.Duration
		for _, o := range outcomes {
			spent += o.Times[k]
		}
		row.Seconds = onlyIf(s.Summaries == nil, new(spent.Seconds()))
		for _, measure := range r.Measures {
			score := &evalScore{}
			for _, o := range outcomes {
				score.add(o.Scores[k][measure], 100/float64(len(outcomes)))
			}
			_, low, high := eval.Bootstrap(values(k, measure))
			score.Interval, row.ROUGE[measure] = onlyIf(len(outcomes) > 1, []float64{low, high}), score
		}
		against := func(other int) *evalTest {
			if other < 0 || len(outcomes) < 2 {
				return nil
			}
			test := &evalTest{systems[other].method, systems[other].model, map[string]float64{}, map[string]float64{}}
			for _, measure := range r.Measures {
				ours, theirs, sum := values(k, measure), values(other, measure), 0.0
				for i := range ours {
					sum += ours[i] - theirs[i]
				}
				test.Difference[measure] = sum / float64(len(ours))
				_, test.P[measure] = eval.PairedTTest(ours, theirs)
			}
			return test
		}
		row.AgainstMethod, row.AgainstModel = against(s.againstMethod), against(s.againstModel)
		r.Results = append(r.Results, row)
	}
}

// addMeans adds each system's mean over the sets, if there are several. Every set weighs the same.
func (r *evalReport) addMeans(systems int) {
	sets := len(r.Results) / systems
	for k := 0; sets > 1 && k < systems; k++ {
		first := r.Results[k]
		mean := evalRow{Set: meanSet, Method: first.Method, Model: first.Model, ROUGE: map[string]*evalScore{}}
		mean.Seconds = onlyIf(first.Seconds != nil, new(0.0))
		for _, measure := range r.Measures {
			mean.ROUGE[measure] = &evalScore{}
		}
		for set := range sets {
			row := r.Results[set*systems+k]
			mean.Cases += row.Cases
			if row.Seconds != nil {
				*mean.Seconds += *row.Seconds
			}
			for measure, score := range row.ROUGE {
				mean.ROUGE[measure].add(score.Score, 1/float64(sets))
			}
		}
		r.Results = append(r.Results, mean)
	}
}
