package core

import (
	"slices"
	"strings"

	"github.com/pith/pith/core/internal/methods"
	"github.com/pith/pith/core/internal/text"
)

func noticeText(job *methods.Job) {
	switch {
	case job.Text.Foreign:
		job.Notice("Few words were recognised: the text may be in another language than the model. Sentences were compared by the words that they share.")
	case job.Text.Recognised < 0.5:
		job.Notice("Few words were recognised, apart from very common ones, so the choice of sentences may be poor.")
	}
	if job.Text.Chopped {
		job.Notice("Some of the text runs on without full stops, so it was cut into pieces.")
	}
}

func noticeBudget(job *methods.Job) {
	pick := job.Pick
	over := pick.Words > pick.Budget.Words && !pick.Budget.Overshoot
	if pick.Budget.Sentences > 0 {
		over = len(pick.Chosen) > pick.Budget.Sentences
	}
	switch {
	case over && pick.Chosen[0].Pinned:
		job.Notice("The pinned sentences alone are longer than the length asked for.")
	case over:
		job.Notice("No sentence fits the length asked for, so this is the best one.")
	}
}

// setQuery gives the job its query, unless that has nothing to look for. Its notices end with what the
// reader gets instead.
func setQuery(job *methods.Job, query, ifCommon, ifNotCovered string) {
	if strings.TrimSpace(query) == "" {
		return
	}
	words := job.Text.Parse(query)
	if !slices.ContainsFunc(words, func(w text.Word) bool { return !w.Stop }) {
		job.Notice("The question has only common words, so " + ifCommon)
		return
	}
	job.Query, job.QueryText = words, query
	if !job.Space.Covers(words) {
		job.Notice("The text does not seem to cover this question. " + ifNotCovered)
	}
}
