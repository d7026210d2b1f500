package features

import (
	"slices"
	"testing"

	"github.com/pith/pith/core/internal/embed"
	"github.com/pith/pith/core/internal/text"
	"github.com/pith/pith/internal/modeltest"
)

const story = `Marwood Council voted for a sea wall on Tuesday, led by the engineer Ada Lind.
A study of the tides was made in the spring.
A dredger will be hired for the whole of the summer.
It is hard to say when the work will end.
`

// after returns a view of the story with one more sentence, and that sentence's index.
func after(t *testing.T, title, sentence, query string) (*View, int) {
	t.Helper()
	model := modeltest.New(t, "wall 1 0\ntides 0 1")
	whole, err := text.New(t.Context(), []text.Document{{Title: title, Text: story + "\n" + sentence}}, model)
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := NewSheet(t.Context(), embed.New(whole, model))
	if err != nil {
		t.Fatal(err)
	}
	view, err := NewView(t.Context(), sheet, whole.Parse(query))
	if err != nil || len(whole.Sentences) != 5 {
		t.Fatalf("%q: %d sentences, %v", sentence, len(whole.Sentences), err)
	}
	return view, 4
}

func TestTies(t *testing.T) {
	for sentence, want := range map[string][]int{
		"However, a harbour will stay open.":                              {3},
		"We then measured the height of every wave.":                      {3},
		"Still reading the plans, he opened a drawer.":                    {3, 0},
		"A harbour office is open to them all week.":                      {3},
		"In spring we test this hypothesis on a model.":                   {3},
		"The study found that the sea rises yearly.":                      {1},
		"In the autumn, the dredger will be gone.":                        {2, 2},
		"The tide gauge is read every hour.":                              {0},
		`Citing "an abundance of caution", the department closed a road.`: {3},
		"We also measured the height of every wave.":                      {0},
		"During the campaign, walls were on every poster.":                {0},
		"In many ways, it's the best wall on the coast.":                  {3},
		"In winter, it is hard to pour concrete.":                         nil,
		"Only the street names remember them.":                            {3},
		"Crews cut the stones and lift them by crane.":                    nil,
		"The company has built forty walls before.":                       {3},
		"Lind expects no delay to the work at all.":                       {0},
		`"No delay is expected at the harbour," said Lind.`:               {0},
		"Ada Lind expects no delay to the work at all.":                   nil,
		"The study of the tides took a month.":                            nil,
		"A harbour master lost his boat in a storm.":                      nil,
		"Fishermen moved their boats to a safe quay.":                     nil,
		"In this report we describe a new kind of wall.":                  nil,
		"Walls crack, and engineers must mend these walls each year.":     nil,
	} {
		view, i := after(t, "", sentence, "")
		var got []int
		for _, tie := range view.Ties(i) {
			if got = append(got, tie.Source); !view.Holds(tie, tie.Source) || view.Holds(tie, i) {
				t.Errorf("%q: its source, and not itself, should hold %+v", sentence, tie)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is tied to %v, want %v", sentence, got, want)
		}
	}
}

func TestATitleOrQuestionIntroduces(t *testing.T) {
	for _, given := range [][2]string{{"Lind's wall", ""}, {"", "What does Lind expect?"}} {
		if view, i := after(t, given[0], "Lind expects no delay to the work at all.", given[1]); view.Ties(i) != nil {
			t.Errorf("%q: %+v", given, view.Ties(i))
		}
	}
}

func TestFlaws(t *testing.T) {
	for sentence, want := range map[string]float32{
		"Mayor Tom Reed, left, tours the broken quay with officials.":             junk,
		"Crews mend the quay at Marwood, Saturday, June 17, 2017.":                junk,
		"Subscribe to our list for more stories like it.":                         junk,
		"Photo: crews mend the broken quay at dawn.":                              junk,
		"A granite wall with a special colour.":                                   Poor,
		"Although the old quay was built of wood.":                                Poor,
		"Raising the old quay, which helps with floods.":                          Poor,
		`"The tide is higher than ever" this year.`:                               Poor,
		"Tom: but the wall will stand for years.":                                 Poor,
		`"The tide is higher than ever," Reed said.`:                              awkward,
		"Section 3 shows how the wall is built.":                                  Poor,
		"Risks of a wall include the following.":                                  Poor,
		"Building Costs The Marwood Trust pays for half of the stone.":            Poor,
		"Tom: I um think the the wall is uh too low.":                             Poor,
		"Walls may need: Stone blocks Steel rods Wet sand Strong cranes to lift.": awkward,
		"Most of the stone is granite, as Table 2 makes clear.":                   awkward,
		"Cracks in the old quay cause floods.":                                    0,
		"Warning: never walk on the wall in a storm.":                             0,
		"Click Save to finish setup.":                                             0,
		"Granite resists salt water well.":                                        0,
		"To measure the tide at the quay, run:":                                   Poor,
		"raised the old quay by two metres.":                                      Poor,
		"read_tide() returns the height of the sea.":                              0,
		"Senator Tom Reed (R) voted against the wall.":                            0,
		"Text is aligned left, center, or right in a cell.":                       0,
		"The tide server speaks HTTP to your browser.":                            0,
		"Rust is seen in most steel walls by the sea.":                            0,
	} {
		if view, i := after(t, "", sentence, ""); view.Flaws[i] != want {
			t.Errorf("%q has a flaw of %v, want %v", sentence, view.Flaws[i], want)
		}
	}
}

func TestASubjectOfTheTextIsNoAppeal(t *testing.T) {
	if view, i := after(t, "How to subscribe", "Subscribe to a topic before you publish messages.", ""); view.Flaws[i] != 0 {
		t.Errorf("a flaw of %v", view.Flaws[i])
	}
}
