//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/pith/pith/app/internal/say"
	"github.com/pith/pith/app/wire"
)

// serverState is for adapting on the server that the page came from, where that is on.
type serverState struct {
	server job[wire.Server]
	// token is never stored.
	token string
	// asking says that the reader is being asked before anything is sent.
	asking   bool
	onServer bool
	status   wire.JobStatus
}

func (s *serverState) client() wire.Server { return wire.Server{On: true, Token: s.token} }

// followServer finds out whether the server trains, and takes up a job that it has from before a reload.
func (p *page) followServer() {
	s := &p.models
	if p.view == modelsView {
		s.server.follow(p, "once", func(ctx context.Context, _ func(wire.Progress)) (wire.Server, error) {
			return wire.FindServer(ctx), nil
		})
	}
	if p.draft.Job != "" && !s.onServer && !s.asking && !s.job.busy && s.candidate == nil {
		p.adaptOnServer()
	}
}

// adaptOnServer follows the draft's job, and first submits one if there is none.
func (p *page) adaptOnServer() {
	s := &p.models
	client, corpus, id := s.client(), p.corpus(), p.draft.Job
	s.asking, s.onServer, s.status = false, true, wire.JobStatus{}
	s.job.start(p, func(ctx context.Context, progress func(wire.Progress)) (_ wire.Adapted, err error) {
		if id == "" {
			if id, err = client.Submit(ctx, corpus); err != nil {
				return wire.Adapted{}, err
			}
			p.update(func() { p.draft.Job = id })
		}
		return client.Follow(ctx, id, func(status wire.JobStatus) {
			s.status = status
			progress(wire.Progress{Done: status.Progress})
		})
	}, func() {
		if wire.CodeOf(s.job.err) == wire.CodeUsage {
			s.asking, s.onServer = true, false // for the token
		} else if s.job.err != nil {
			p.dropServerJob()
		}
		p.adapted()
	})
}

func (p *page) dropServerJob() {
	s := &p.models
	if client, id := s.client(), p.draft.Job; id != "" {
		go func() { _ = client.Delete(context.Background(), id) }() // a job that stays behind expires
	}
	p.draft.Job, s.onServer, s.asking = "", false, false
}

func (p *page) serverStatus() string {
	switch status := p.models.status; {
	case p.draft.Job == "":
		return "Sending the documents to the server…"
	case status.Unreachable:
		return "The server does not answer just now. Pith keeps trying."
	case status.State == "queued":
		return "Waiting on the server, behind " + say.Count(status.Ahead, "job") + "."
	default:
		return "Adapting on the server, " + say.Percent(status.Progress) + ". You can go on summarizing, or reload."
	}
}

func (p *page) renderConsent() app.UI {
	s := &p.models
	message, action := "Your documents will leave this browser. Their text goes to "+window.Get("location").Get("host").String()+
		", which deletes it when the job ends.", "Send the documents"
	if p.draft.Job != "" {
		message, action = "The server has a job of yours, and needs its token again.", "Go on"
	}
	return stack(
		notice(message).Role("alert"),
		row(
			when(s.server.value.NeedsToken, app.Input().ID("token").Class("field grow").Type("password").
				Aria("label", "The server’s token").Placeholder("The server’s token").
				OnInput(p.handle(func(field js.Value) { s.token = field.Get("value").String() }), "token")),
			p.button(action, p.adaptOnServer),
			p.button("Cancel", p.endAdapting),
		),
	)
}
