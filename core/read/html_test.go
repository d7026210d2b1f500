package read_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core/read"
)

func TestMinifiedHTML(t *testing.T) {
	doc := open(t, "a.html", "<h2>Setup</h2><ul><li>Fit the filter</li><li>Open the tap</li></ul><p>Wa<b>ter</b> flows.</p>")
	if got := outline(doc); got != "h:Setup / i:Fit the filter / i:Open the tap / p:Water flows." {
		t.Errorf("got %q", got)
	}
	if got := bodySentences(t, doc); !slices.Equal(got, []string{"Fit the filter", "Open the tap", "Water flows."}) {
		t.Errorf("got %q", got)
	}
}

func TestAPageKeepsItsSectionsAndLosesItsFurniture(t *testing.T) {
	prose := strings.Repeat("The tide fills the pond, and the ebb turns the wheel. ", 12) + "End."
	page := `<title>Mills | Site</title><div class="menu"><a href="/">Home</a></div><main><h1>Mills</h1>` +
		`<section id="tides"><h2>Tides</h2><p>` + prose + `</section><section id="related-work"><h2>2. Related work</h2><p>` + prose + `</section>` +
		`<h2 id="social-history">Social history</h2><p>` + prose + `<section id="comments"><h2>Comments</h2><p>Nice one.</section></main>`
	want := strings.ReplaceAll("h:Mills / h:Tides / P / h:2. Related work / P / h:Social history / P", "P", "p:"+prose)
	if got := outline(open(t, "a.html", page)); got != want {
		t.Errorf("got %q", got)
	}
}

func TestFragments(t *testing.T) {
	passage := strings.Repeat("Prose in a cell. ", 15) + "End."
	for html, want := range map[string]string{
		"<div>One<div>two</div>three</div>":                                     "p:One / p:two / p:three",
		"<ul><li><p>Oak</p><ul><li>Green</ul></ul>":                             "i:Oak / i:Green",
		"<p>Wrapped<br>here.<br>New line.":                                      "p:Wrapped here. / p:New line.",
		"<p><b>Tides</b></p><p><b>Mind the gap.</b>":                            "h:Tides / p:Mind the gap.",
		`<b style="font-weight:normal"><p>From Docs</p></b>`:                    "p:From Docs",
		`<h2>Use<a href="#use">¶</a></h2>`:                                      "h:Use",
		`<p>Ten m<sup>2</sup>.<sup><a href="#n">[1]</a></sup> More.`:            "p:Ten m2. More.",
		"<p>Run:</p><pre><code>a\n  b</code></pre>":                             "p:Run: / a:a\n  b",
		"<table><tr><th>Tide<td>2.1<tr><td>Neap<td>0.9</table>":                 "a:Tide | 2.1 / a:Neap | 0.9",
		"<table><tr><td>Menu<td>" + passage + "</table>":                        "p:Menu / p:" + passage,
		`<p>a&nbsp;&amp;&lt;b&gt; irri&shy;gation`:                              "p:a &<b> irrigation",
		`<p hidden>x</p><p style="display: none">y</p><style>z</style><p>Seen.`: "p:Seen.",
		"<p>· Typed bullet</p>":                                                 "i:Typed bullet",
		"<h2>References</h2><p>A reference is an alias.":                        "h:References / p:A reference is an alias.",
		"<h2>7. REFERENCES</h2><p>Ash, B. 2001.<h2>Appendix</h2><p>More.":       "h:7. REFERENCES / a:Ash, B. 2001. / h:Appendix / p:More.",
		"<p>End.<p>[1] Ash 2001.<p>[2] Elm 2002.<p>[3] Oak 2003.<p>After.":      "p:End. / a:[1] Ash 2001. / a:[2] Elm 2002. / a:[3] Oak 2003. / p:After.",
	} {
		if doc, err := read.Fragment(html); err != nil || outline(doc) != want {
			t.Errorf("%s\n got %q, %v\nwant %q", html, outline(doc), err, want)
		}
	}
}

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"#\u00A0Title\nBody.":                                       "h:Title / p:Body.",
		"+++\ntitle = 'T'\n+++\nBody.":                              "p:Body.",
		"---\nA rule, not settings.\n\n---\nBody.":                  "p:A rule, not settings. / p:Body.",
		"Title\n=====\nA [link](http://x) and ![alt](y) `code`.":    "h:Title / p:A link and code.",
		"- [x] Done\n\n      code\n\n> Quoted\n> lines.":            "i:Done / a:code / p:Quoted lines.",
		"import A from './a';\n\n:::tip\nKeep dry.\n:::\n{{< x >}}": "p:Keep dry.",
		"<!-- note -->\n<div>Raw.</div>\n\n<script>x()</script>":    "p:Raw.",
	} {
		if got := outline(open(t, "a.md", source)); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
	for _, name := range []string{"article.md", "pandoc.html"} {
		if title := open(t, name, fixture(t, name)).Title; title != "Keeping a Tide Mill Turning" {
			t.Errorf("%s has the title %q", name, title)
		}
	}
	refused(t, "a.md", "---\ntitle: Only settings\n---\n", "empty")
}

func TestNestingLimit(t *testing.T) {
	nest := func(levels int) string { return "<html><body>" + strings.Repeat("<div>", levels-2) + "Deep text." }
	if got := outline(open(t, "a.html", nest(512))); got != "p:Deep text." {
		t.Errorf("got %q", got)
	}
	refused(t, "a.html", nest(513), "512 levels")
	refused(t, "a.html", nest(1_000_000), "512 levels")
	refused(t, "a.md", strings.Repeat(">", 1_000_000)+" Deep.", "512 levels")
	refused(t, "a.md", strings.Repeat("  ", 512)+"- Deep.", "512 levels")
	refused(t, "a.md", strings.Repeat("1. ", 300_000)+"Deep.", "512 levels")
}

func TestNothingIsFetchedOrRun(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was fetched", r.URL) }))
	defer server.Close()
	page := strings.ReplaceAll(`<link rel=stylesheet href=URL><script src=URL>document.write("Ran.")</script><iframe src=URL></iframe><img src=URL><p>Text.`, "URL", server.URL)
	if got := outline(open(t, "a.html", page)); got != "p:Text." {
		t.Errorf("got %q", got)
	}
	refused(t, "a.html", `<div id="app"></div><script>render()</script>`, "script")
}
