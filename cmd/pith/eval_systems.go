package main

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/eval"
	"github.com/pith/pith/core/vectors"
	"github.com/pith/pith/models"
)

// A system is a row of the table: a method with a model, or another tool's summaries.
type system struct {
	eval.System
	method, model string
	// These are the rows that it is tested against, or -1: another method, and another model.
	againstMethod, againstModel int
}

// systemFlags say what to evaluate.
type systemFlags struct {
	methods, models, embeddings, similarities []string
	summaries, baselines                      []string
	ranker                                    string
	topics                                    int
	weights                                   []float64
}

func (f *systemFlags) declare(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringSliceVar(&f.methods, "method", nil, "methods that 'pith methods' lists, or all, or none (default "+core.Methods()[0].Name+")")
	flags.StringSliceVar(&f.models, "model", []string{"general"}, "models to cross them with, each "+modelHelp)
	flags.StringSliceVar(&f.embeddings, "embedding", nil, "embeddings, for the methods that take one: "+strings.Join(core.Embeddings(), ", "))
	flags.StringSliceVar(&f.similarities, "similarity", nil, "similarities, for the methods that take one: "+strings.Join(core.Similarities(), ", "))
	flags.StringVar(&f.ranker, "ranker", "", "weights from 'pith fit', for the methods that take them")
	flags.IntVar(&f.topics, "topics", 0, "the number of topics, for the methods that take it")
	flags.Float64SliceVar(&f.weights, "weights", nil, "alpha,beta,gamma, for the methods that take them")
	flags.Lookup("weights").DefValue = ""
	flags.StringArrayVar(&f.summaries, "summaries", nil, `a file of another tool's {"id","summary"} lines; may be repeated`)
	flags.StringSliceVar(&f.baselines, "baseline", nil, "the method or summaries file, and the model, to test the others against (default the first)")
}

// systems crosses the methods with the models, and adds the other tools.
func (f *systemFlags) systems(cmd *cobra.Command) ([]system, error) {
	variants, err := f.variants(cmd)
	if err != nil {
		return nil, err
	}
	var systems []system
	opened := map[string]*vectors.Model{}
	for _, o := range variants {
		for _, model := range orDefault(f.models, "general") {
			if opened[model] == nil {
				if opened[model], err = openModel(model); err != nil {
					return nil, err
				}
			}
			o.Model = opened[model]
			if o, err = models.Fill(o); err != nil {
				return nil, err
			}
			name := strings.Join(strings.Fields(o.Method+" "+o.Embedding+" "+o.Similarity), "/")
			systems = append(systems, system{System: eval.System{Name: name, Options: o}, method: name, model: model})
		}
	}
	for _, path := range f.summaries {
		s := system{System: eval.System{Name: path}, method: path}
		if err := withNamedFile(cmd, path, func(r io.Reader, name string) (err error) {
			s.Summaries, err = eval.Summaries(r, name)
			return err
		}); err != nil {
			return nil, err
		}
		systems = append(systems, s)
	}
	if len(systems) == 0 {
		return nil, usagef("there is nothing to score: give a method or --summaries")
	}
	return systems, setBaselines(systems, f.baselines)
}

// variants returns the options of each method, crossed with the embeddings and similarities. An option goes
// to the methods that take it. If none does it goes to all, and Check then names the methods that would.
func (f *systemFlags) variants(cmd *cobra.Command) ([]core.Options, error) {
	names, takes := orDefault(inCase(strings.ToLower, f.methods), core.Methods()[0].Name), map[string][]string{}
	var all []string
	for _, m := range core.Methods() {
		all, takes[m.Name] = append(all, m.Name), m.Options
	}
	if slices.Contains(names, "all") {
		names = all
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "none" })
	var variants []core.Options
	for _, name := range names {
		gets := func(option string) bool {
			taker := func(name string) bool { return slices.Contains(takes[name], option) }
			return taker(name) || !slices.ContainsFunc(names, taker)
		}
		for _, embedding := range orDefault(onlyIf(gets("embedding"), inCase(strings.ToLower, f.embeddings)), "") {
			for _, similarity := range orDefault(onlyIf(gets("similarity"), inCase(strings.ToLower, f.similarities)), "") {
				variants = append(variants, core.Options{
					Method: name, Embedding: embedding, Similarity: similarity,
					Topics: onlyIf(gets("topics"), f.topics), Weights: onlyIf(gets("weights"), f.weights),
				})
			}
		}
	}
	var kinds []string
	for _, o := range variants {
		if kind := o.RankerKind(); kind != "" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	var ranker *core.Ranker
	if f.ranker != "" && len(kinds) > 1 {
		return nil, usagef("--ranker has weights of one kind, and these methods need %s: score them in separate runs", strings.Join(kinds, " and "))
	} else if f.ranker != "" {
		var err error
		if ranker, err = openRanker(cmd, f.ranker); err != nil {
			return nil, err
		}
	}
	for i := range variants {
		variants[i].Ranker = onlyIf(variants[i].RankerKind() != "" || len(kinds) == 0, ranker)
		if err := variants[i].Check(); err != nil {
			return nil, err
		}
	}
	return variants, nil
}

// setBaselines pairs each system with the baseline method on its model, and with its method on the baseline model.
func setBaselines(systems []system, names []string) error {
	method, model := systems[0].method, systems[0].model
	for _, name := range names {
		if i := slices.IndexFunc(systems, func(s system) bool { return strings.EqualFold(s.method, name) }); i >= 0 {
			method = systems[i].method
		} else if slices.ContainsFunc(systems, func(s system) bool { return s.model == name }) {
			model = name
		} else {
			return usagef("--baseline: %q is not a method, model or summaries file of this run", name)
		}
	}
	find := func(method, model string) int {
		return slices.IndexFunc(systems, func(s system) bool { return s.method == method && (s.model == model || s.model == "") })
	}
	for k, s := range systems {
		systems[k].againstMethod, systems[k].againstModel = -1, -1
		if s.method != method {
			systems[k].againstMethod = find(method, cmp.Or(s.model, model))
		}
		if s.model != model && s.model != "" {
			systems[k].againstModel = find(s.method, model)
		}
	}
	return nil
}

func inCase(change func(string) string, names []string) []string {
	out := make([]string, len(names))
	for i, name := range names {
		out[i] = change(name)
	}
	return out
}

// orDefault returns the names of a list flag, trimmed and each once, or else the fallback.
func orDefault(names []string, fallback string) []string {
	var out []string
	for _, name := range names {
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(out, name) {
			out = append(out, name)
		}
	}
	if len(out) == 0 {
		return []string{fallback}
	}
	return out
}

func onlyIf[T any](wanted bool, value T) (result T) {
	if wanted {
		return value
	}
	return result
}
