package uitest

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestCompare(t *testing.T) {
	p := open(t)
	p.Fill(textBox, sample(t))
	summary := p.summary()
	p.click("Compare")
	p.click("textrank-sif")
	p.Fill("#reference", strings.Join(summary, "\n"))
	p.Until(`() => document.querySelectorAll("td[title]").length === 12`)

	wantSame(t, p.texts("tbody th"), []string{"auto", "lexrank", "lead", "textrank-sif"})
	wantSame(t, p.texts(`section[aria-label="auto"] .quote`), summary)
	wantSame(t, p.texts("tbody tr:first-child .best"), []string{"100.0", "100.0", "100.0"})
	for _, time := range p.texts("tbody td:nth-child(2)") {
		if !strings.HasSuffix(time, "s") {
			t.Errorf("a method took %q", time)
		}
	}
	all, verdicts := p.texts(".columns .quote"), p.texts(".columns li .hint")
	for i, sentence := range all {
		isAlone := !slices.Contains(all[:i], sentence) && !slices.Contains(all[i+1:], sentence)
		if isAlone != (verdicts[i] == "Only here") {
			t.Errorf("%q is marked %q", sentence, verdicts[i])
		}
	}
	p.look("compare")
}

func TestTopics(t *testing.T) {
	const bread = `Bread dough rises because yeast turns sugar into gas. Kneading the dough builds gluten, which traps the gas.
A slow rise in a cold kitchen gives the loaf more flavour. Bakers slash the loaf so that the crust can open in the oven.
Steam in the oven keeps the crust soft for the first minutes of baking. Rye flour makes a denser loaf than wheat flour.`
	const stars = `A telescope gathers light from faint stars and galaxies. The width of its mirror decides how faint a star it can show.
Astronomers build observatories on mountains, above the clouds. Planets shine steadily, while stars twinkle in the night sky.
The moon is too bright for those who look for distant galaxies. Jupiter shows four moons in even a small telescope.`
	p := open(t)
	p.use("mmr")
	p.drop(tempFile(t, "rivers.txt", sample(t)), tempFile(t, "bread.txt", bread), tempFile(t, "stars.txt", stars))
	p.shows(".file:has([aria-pressed])", "stars.txt")
	p.MustElement(question).MustInput("Why does bread dough rise?")
	const answer = "Bread dough rises because yeast turns sugar into gas."
	p.summary() // until it is at rest, another sentence may take the answer's button
	p.click(answer)
	p.shows(".file.is-shown", "bread.txt")
	p.wantCurrent(answer)

	p.click("Topics")
	p.has(".map path")
	whole := p.summary()
	if got := len(p.texts(".map circle.chosen")); got != len(whole) {
		t.Errorf("%d dots are ringed, for %d sentences", got, len(whole))
	}
	p.shows(".topic", "your question")
	p.look("topics")

	p.MustElementByJS(`() => [...document.querySelectorAll(".topic")].find((e) => !e.textContent.includes("your question"))`).
		MustFocus().MustType(input.Enter)
	part := p.summaryOtherThan(whole)
	wantSame(t, p.texts(".group-name"), p.texts(`.topic[aria-pressed="true"] > :nth-child(2)`))
	if got := len(p.texts(".map circle.chosen:not(.dim)")); got != len(part) {
		t.Errorf("%d of the %d sentences are in the topic", got, len(part))
	}
	p.Shot("topic")

	p.click("Back to all topics")
	p.wantSummary(whole)
	p.click("By topic")
	p.has(".group-name")
	covered, groups := p.texts(".topic:not(:has(.missed)) > :nth-child(2)"), p.texts(".group-name")
	slices.Sort(covered)
	slices.Sort(groups)
	wantSame(t, groups, covered)

	p.MustElement(".map circle:last-of-type").MustClick()
	p.has(`.topic[aria-pressed="true"]`)
}
