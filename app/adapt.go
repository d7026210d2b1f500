//go:build js && wasm

package main

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

const newPackName = "My field"

// adaptState is the way from documents to a pack.
type adaptState struct {
	files  intake
	corpus []wire.Document
	job    job[wire.Adapted]
	serverState
	// candidate is the job's pack, until the reader keeps or discards it.
	candidate *model
}

// hasUnstoredWork reports whether a reload would lose a pack, or the work on one.
func (s *modelsState) hasUnstoredWork() bool {
	return s.job.busy || s.candidate != nil || slices.ContainsFunc(s.packs, func(m *model) bool { return !m.isStored })
}

// corpus returns the documents to learn from: those added here, or else the source.
func (p *page) corpus() []wire.Document {
	if len(p.models.corpus) == 0 && len(p.models.files.waiting) == 0 {
		return p.input.Documents()
	}
	return p.models.corpus
}

func (p *page) addToCorpus(doc wire.Document) {
	s := &p.models
	if s.corpus = append(s.corpus, doc); wire.CodeOf(s.job.err) == wire.CodeInput {
		s.job.reset() // the fault was that of another corpus
	}
}

func (p *page) adaptHere() {
	corpus := p.corpus()
	p.models.job.start(p, func(ctx context.Context, progress func(wire.Progress)) (wire.Adapted, error) {
		return wire.Adapt(ctx, corpus, progress)
	}, p.adapted)
}

func (p *page) adapted() {
	s := &p.models
	if s.job.err != nil {
		return
	}
	s.candidate = newPack(newID(), newPackName, s.job.value.Pack)
	if shifts := s.job.value.Report.Shifts; len(shifts) > 0 {
		s.word = shifts[0].Word
	}
	s.inspected = s.candidate
	s.neighbours[1].reset()
	s.summaries[1].reset()
	if p.view != modelsView {
		p.announce("Your pack is ready, under Models.", false)
	}
}

// endAdapting cancels the job, or lets go of its pack.
func (p *page) endAdapting() {
	p.models.job.reset()
	p.models.candidate = nil
	p.dropServerJob()
}

func (p *page) keepCandidate() {
	pack := p.models.candidate
	pack.name = cmp.Or(strings.TrimSpace(pack.name), newPackName)
	p.addPack(pack)
	p.draft.Model = pack.id
	p.endAdapting()
	p.announce("Kept "+pack.name+". Summaries now use it.", false)
}

func (p *page) renderAdapt() app.UI {
	s := &p.models
	var body []app.UI
	switch {
	case !p.site.Training:
		body = []app.UI{notice("This edition of Pith leaves out training. Adapt a model in the full app, export its pack, and import it here.")}
	case s.candidate != nil:
		body = p.renderCandidate()
	case s.job.busy:
		body = p.renderAdapting()
	default:
		body = p.renderCorpus()
	}
	return app.Section().Class("card stack").Aria("label", "Adapt a model").Body(body...)
}

func (p *page) renderCorpus() []app.UI {
	s := &p.models
	corpus, size := p.corpus(), 0
	for _, doc := range corpus {
		size += len(doc.Text)
	}
	state := say.Count(len(corpus), "document") + ", " + say.Size(size) + " of text."
	hasOwn := len(s.corpus)+len(s.files.waiting) > 0
	if !hasOwn {
		state = "Drop documents from your field on this page. It takes a few thousand words at least, and more is better."
		if len(corpus) > 0 {
			state += " Until you do, Pith learns from the source."
		}
	}
	rows := s.files.render(p, nil, 0)
	isReady := len(corpus) > 0 && !s.files.isReading()
	return []app.UI{
		row(
			app.H3().Class("grow").Text("Adapt a model"),
			p.renderPickers("corpus", p.addToModels),
			when(hasOwn, p.button("Remove all", func() {
				s.corpus = nil
				s.files.reset()
			}).Class("quiet")),
		),
		app.P().Text(state),
		app.Ul().Class("files").Hidden(len(rows) == 0).Body(rows...),
		row(
			p.button("Adapt on this machine", p.adaptHere).Class("primary").Disabled(!isReady),
			when(s.server.value.On, p.button("Adapt on the server…", func() { s.asking = true }).Disabled(!isReady)),
		),
		stack(s.job.renderFault(p), when(s.asking && (isReady || p.draft.Job != ""), p.renderConsent())),
	}
}

func (p *page) renderAdapting() []app.UI {
	s := &p.models
	state := "Adapting on this machine, " + say.Percent(s.job.progress.Done) + ". You can go on summarizing."
	if s.onServer {
		state = p.serverStatus()
	} else if part := s.job.progress.Part; part != "" {
		state = "Loading " + part + "…"
	}
	return []app.UI{
		app.H3().Text("Adapting"),
		progressBar("Adapting", s.job.progress.Done),
		row(app.P().Class("grow").Text(state), p.button("Cancel", p.endAdapting)),
	}
}

func (p *page) renderCandidate() []app.UI {
	const examples = 12
	s := &p.models
	report := s.job.value.Report
	lookUp := func(title string, words []string) app.UI {
		var chips []app.UI
		for _, word := range words[:min(len(words), examples)] {
			chips = append(chips, p.button(word, func() {
				s.word = word
				p.inspect(s.candidate)
			}, "word").Aria("pressed", word == s.word))
		}
		return when(chips != nil, app.Div().Class("choice").Body(hint(title), app.Div().Class("chips").Body(chips...)))
	}
	var shifted []string
	for _, shift := range report.Shifts {
		shifted = append(shifted, shift.Word)
	}
	return []app.UI{
		app.H3().Text("Your pack is ready"),
		app.P().Role("status").Text("From " + say.Count(report.Words, "word") + " of text, Pith learned " +
			say.Count(len(report.Added), "new word") + " and moved " + say.Count(report.Changed, "known one") + "."),
		stack(lookUp("New words", report.Added), lookUp("Words whose neighbours changed most", shifted)),
		row(
			app.Input().ID("pack-name").Class("field grow").Type("text").Aria("label", "Name of the pack").
				OnInput(p.handle(func(field js.Value) { s.candidate.name = field.Get("value").String() }), "pack-name"),
			p.button("Keep and use", p.keepCandidate).Class("primary"),
			p.button("Discard", p.endAdapting),
		),
	}
}
