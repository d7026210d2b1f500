package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/train"
	"github.com/pith/pith/internal/browsertest"
	"github.com/pith/pith/models"
)

func TestWidgetTakesAPackByURL(t *testing.T) {
	// Only a pack that has seen "zorb" stand for "boats" can answer a question about zorbs.
	corpus := strings.Repeat(strings.NewReplacer("boats", "zorb", "Boats", "Zorb", "boat", "zorb").Replace(article), 30)
	site := host(t, script+`<pith-summarizer id="a" model="packs/harbour.pack" method="textrank-sif" query="zorb" sentences="3"></pith-summarizer>
		<script>addEventListener("pith-summary", ({ detail }) => (window.result = detail))</script>`)
	pack, _, err := train.Adapt(t.Context(), models.General(), train.Texts(corpus), train.AdaptOptions{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	site.HandleFunc("/packs/harbour.pack", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(pack) })
	adapted, err := models.General().Apply(pack)
	if err != nil {
		t.Fatal(err)
	}
	o := core.Options{Method: "textrank-sif", Query: "zorb", Sentences: 3, Model: adapted}
	want, err := core.Summarize(t.Context(), []core.Document{{Text: article}}, o)
	if err != nil {
		t.Fatal(err)
	}

	page := browsertest.Open(t, browsertest.Serve(t, site).URL)
	paste(page, "#a", article)
	if got := page.Until(`() => result.summary`); got != want.Summary {
		t.Errorf("the widget gave %q, want %q", got, want.Summary)
	}
	if general := summarize(page, article, options{"method": o.Method, "query": o.Query, "sentences": 3}); general.Summary == want.Summary {
		t.Error("the pack made no difference")
	}
	var fromBytes string
	page.Run(&fromBytes, `async (text) => {
		const model = await (await fetch("packs/harbour.pack")).arrayBuffer();
		return (await (await import("/pith/pith.js")).summarize(text, { model, method: "textrank-sif", query: "zorb", sentences: 3 })).summary;
	}`, article)
	if fromBytes != want.Summary {
		t.Errorf("the pack's bytes gave %q, want %q", fromBytes, want.Summary)
	}
}
