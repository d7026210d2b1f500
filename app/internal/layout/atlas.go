package layout

import (
	"fmt"
	"strings"

	"github.com/pith/pith/app/internal/draft"
	"github.com/pith/pith/app/wire"
)

const (
	// Hues is the number of topic colours in the style sheet.
	Hues = 12
	// maxDots is about as many dots as the eye can use.
	maxDots          = 1500
	mapSize, mapEdge = 400, 16
)

// Atlas draws a topic map as SVG, with the summary's sentences ringed and the question as a star.
// If a topic is picked, which -1 is not, the others are dimmed. It holds none of the reader's text.
func Atlas(m *draft.TopicMap, summary []wire.Sentence, picked int) string {
	var out strings.Builder
	place := func(v float64) float64 { return mapEdge + v*(mapSize-2*mapEdge) }
	// A flat map needs no empty sky above and below it.
	top, bottom := 0.3, 0.7
	for _, p := range m.Points {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	if m.Query != nil {
		top, bottom = min(top, m.Query.Y), max(bottom, m.Query.Y)
	}
	fmt.Fprintf(&out, `<svg viewBox="0 %.0f %d %.0f" role="img" aria-label="Map of the sentences by topic. The list of topics gives the same.">`,
		place(top)-mapEdge, mapSize, place(bottom)-place(top)+2*mapEdge)
	dot := func(p draft.Point, radius float64, class string) {
		if picked >= 0 && p.Topic != picked {
			class += " dim"
		}
		fmt.Fprintf(&out, `<circle cx="%.0f" cy="%.0f" r="%g" class="hue-%d%s" data-topic="%d"/>`, place(p.X), place(p.Y), radius, p.Topic%Hues, class, p.Topic)
	}
	radius := 6.0
	if len(m.Points) > 400 {
		radius = 2.5
	} else if len(m.Points) > 100 {
		radius = 4
	}
	for i := 0; i < len(m.Points); i += 1 + len(m.Points)/maxDots {
		dot(m.Points[i], radius, "")
	}
	for _, s := range summary {
		if p, ok := m.Find(s); ok {
			dot(p, 7, " chosen")
		}
	}
	if q := m.Query; q != nil {
		fmt.Fprintf(&out, `<path transform="translate(%.0f %.0f)" d="M0-13 4-4.5 13-4 6 2.5 8 12 0 7-8 12-6 2.5-13-4-4-4.5z"/>`, place(q.X), place(q.Y))
	}
	return out.String() + "</svg>"
}
