package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/internal/pick"
	"github.com/pith/pith/core/vectors"
)

// A System is something to evaluate: Pith with some options or, if Summaries is set, another tool.
type System struct {
	// Name stands for the system in messages.
	Name string
	// Options need their Model and Ranker loaded. The budget and the query come from each case.
	Options core.Options
	// Summaries are by the id of their case.
	Summaries map[string]string
}

// RunOptions vary Run.
type RunOptions struct {
	// Thesis follows the protocol of Cara (2020): sentences are added until 100 words are reached, summary and
	// references are cut there, words are not stemmed and references are pooled. The default is the scoreboard's:
	// a summary keeps to its case's budget or is cut to it, words are stemmed, and references are averaged.
	Thesis bool
	// Words, unless zero, replaces every budget.
	Words int
	// Progress, if set, is called after each case, one call at a time.
	Progress func()
}

// An Outcome is how the systems did on one case.
type Outcome struct {
	ID, Source string
	// Skipped says why the case was left out, for all systems alike so that they stay comparable.
	Skipped string
	// Scores and Times have an entry for each system, unless the case was left out.
	Scores []Scores
	// Times leave out splitting the text, and other work that an earlier system or case has already done.
	Times []time.Duration
}

// Run evaluates the systems on all cores, and returns an Outcome for each case, in order.
// It leaves out a case that has no references, or that another tool has no summary of.
func Run(ctx context.Context, cases iter.Seq2[Case, error], systems []System, o RunOptions) ([]*Outcome, error) {
	if o.Thesis {
		ctx = pick.WithOvershoot(ctx)
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	r := &runner{RunOptions: o, systems: systems, sources: map[string]string{}}
	for batch, err := range batches(cases) {
		var trials []trial
		if err == nil {
			trials, err = r.admit(batch)
		}
		if err != nil {
			fail(err)
		}
		if ctx.Err() != nil {
			break
		}
		workers.Go(func() error {
			if err := r.run(ctx, trials); err != nil {
				fail(err)
			}
			return nil
		})
	}
	if err := cmp.Or(workers.Wait(), context.Cause(ctx)); err != nil {
		return nil, err
	}
	return r.outcomes, nil
}

// batches groups consecutive cases that have the same documents, so that those are prepared once.
func batches(cases iter.Seq2[Case, error]) iter.Seq2[[]Case, error] {
	const longest = 64
	same := func(a, b core.Document) bool {
		return a.Title == b.Title && a.Text == b.Text && slices.Equal(a.Blocks, b.Blocks)
	}
	return func(yield func([]Case, error) bool) {
		var batch []Case
		for c, err := range cases {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(batch) > 0 && len(batch) < longest && slices.EqualFunc(c.Documents, batch[0].Documents, same) {
				c.Documents = batch[0].Documents
			} else if len(batch) > 0 {
				if !yield(batch, nil) {
					return
				}
				batch = nil
			}
			batch = append(batch, c)
		}
		if len(batch) > 0 {
			yield(batch, nil)
		}
	}
}

type runner struct {
	RunOptions
	systems  []System
	sources  map[string]string // by id
	outcomes []*Outcome
	progress sync.Mutex
}

// A trial is a case that will be scored.
type trial struct {
	Case
	scorer  *scorer
	outcome *Outcome
}

// admit gives each case its Outcome, and returns those that can be scored.
func (r *runner) admit(batch []Case) ([]trial, error) {
	var trials []trial
	for _, c := range batch {
		c.Source = cmp.Or(c.Source, "case "+c.ID)
		if first, ok := r.sources[c.ID]; ok {
			return nil, fmt.Errorf("%s: the id %q is also that of %s", c.Source, c.ID, first)
		}
		r.sources[c.ID] = c.Source
		outcome := &Outcome{ID: c.ID, Source: c.Source}
		r.outcomes = append(r.outcomes, outcome)
		protocol := r.protocol(c)
		c.Words = protocol.SummaryWords
		scorer, err := newScorer(c.References, protocol)
		switch {
		case len(c.References) == 0:
			outcome.Skipped = "it has no references"
		case errors.Is(err, errNoReferences):
			outcome.Skipped = err.Error()
		case err != nil:
			return nil, fmt.Errorf("%s: %w", c.Source, err)
		}
		for _, s := range r.systems {
			if _, ok := s.Summaries[c.ID]; !ok && s.Summaries != nil && outcome.Skipped == "" {
				outcome.Skipped = s.Name + " has no summary of it"
			}
		}
		if outcome.Skipped != "" {
			r.done()
			continue
		}
		outcome.Scores, outcome.Times = make([]Scores, len(r.systems)), make([]time.Duration, len(r.systems))
		trials = append(trials, trial{c, scorer, outcome})
	}
	return trials, nil
}

func (r *runner) protocol(c Case) ROUGEOptions {
	if r.Thesis {
		words := cmp.Or(r.Words, 100)
		return ROUGEOptions{SummaryWords: words, ReferenceWords: words}
	}
	return ROUGEOptions{Stem: true, SummaryWords: cmp.Or(r.Words, c.Words), References: Mean}
}

func (r *runner) done() {
	if r.Progress != nil {
		r.progress.Lock()
		defer r.progress.Unlock()
		r.Progress()
	}
}

// run scores trials that share their documents. A system meets them all in a row, so what it fits is kept.
func (r *runner) run(ctx context.Context, trials []trial) error {
	prepared := map[*vectors.Model]*core.Prepared{}
	for k, s := range r.systems {
		for _, t := range trials {
			if err := t.run(ctx, k, s, prepared); err != nil {
				return fmt.Errorf("%s: %s: %w", t.Source, s.Name, err)
			}
		}
	}
	for range trials {
		r.done()
	}
	return nil
}

func (t trial) run(ctx context.Context, k int, s System, prepared map[*vectors.Model]*core.Prepared) (err error) {
	summary := s.Summaries[t.ID]
	if o := s.Options; s.Summaries == nil {
		if prepared[o.Model] == nil {
			if prepared[o.Model], err = core.Prepare(ctx, t.Documents, o.Model); err != nil {
				return err
			}
		}
		o.Query, o.Words, o.Sentences, o.Ratio = t.Query, t.Words, 0, 0
		start := time.Now()
		result, err := prepared[o.Model].Summarize(ctx, o)
		if err != nil {
			return err
		}
		summary, t.outcome.Times[k] = result.Summary, time.Since(start)
	}
	t.outcome.Scores[k], err = t.scorer.score(summary)
	return err
}
