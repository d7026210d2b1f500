package core_test

import (
	"context"
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

// town returns three documents: on a dam, on wildlife and on a school. Each ends with a word on money.
func town(t *testing.T) []core.Document {
	t.Helper()
	var documents []core.Document
	for _, name := range []string{"dam", "wildlife", "school"} {
		data, err := os.ReadFile("testdata/town/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, core.Document{Name: name, Text: string(data)})
	}
	return documents
}

func prepareAll(t *testing.T, documents []core.Document) *core.Prepared {
	t.Helper()
	p, err := core.Prepare(t.Context(), documents, models.General())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// topicMap also checks what holds of every map.
func topicMap(t *testing.T, p *core.Prepared, o core.Options) *core.TopicMap {
	t.Helper()
	m, err := p.Topics(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	total := 0.0
	for k, topic := range m.Topics {
		total += topic.Share
		if topic.Label == "" || len(topic.Sentences) == 0 || len(topic.Documents) == 0 || k > 0 && topic.Share > m.Topics[k-1].Share {
			t.Errorf("topic %d is empty or out of order: %+v", k, topic)
		}
	}
	if math.Abs(total-1) > 1e-9 {
		t.Errorf("the shares sum to %v", total)
	}
	points := slices.Clone(m.Points)
	if m.Query != nil {
		points = append(points, core.TopicPoint{Topic: m.Query.Topic, X: m.Query.X, Y: m.Query.Y})
	}
	for _, point := range points {
		if !(point.X >= 0 && point.X <= 1 && point.Y >= 0 && point.Y <= 1) || point.Topic >= len(m.Topics) {
			t.Errorf("%+v is off the map", point)
		}
	}
	return m
}

func TestTopicsFindTheThemes(t *testing.T) {
	p := prepareAll(t, town(t))
	for _, theme := range []struct {
		query, label string
		document     int
	}{
		{"What will it cost?", "loan", 0},
		{"Which animals live there?", "salmon", 1},
		{"How are children taught?", "teachers", 2},
		{"How is power generated?", "turbines", 0},
	} {
		m := topicMap(t, p, core.Options{Query: theme.query, Topics: 4})
		topic := m.Topics[m.Query.Topic]
		if !strings.Contains(topic.Label, theme.label) || topic.Documents[0] != theme.document {
			t.Errorf("%q falls in %q, from documents %v", theme.query, topic.Label, topic.Documents)
		}
	}
}

func TestTopicsAreIslands(t *testing.T) {
	m := topicMap(t, prepareAll(t, town(t)), core.Options{Topics: 4})
	middles, sizes := make([]complex128, len(m.Topics)), make([]complex128, len(m.Topics))
	for _, point := range m.Points {
		middles[point.Topic] += complex(point.X, point.Y)
		sizes[point.Topic]++
	}
	for _, point := range m.Points {
		distance := func(k int) float64 {
			middle := middles[k] / sizes[k]
			return math.Hypot(point.X-real(middle), point.Y-imag(middle))
		}
		for k := range m.Topics {
			if distance(k) < distance(point.Topic) {
				t.Errorf("%+v is nearer to topic %d", point, k)
			}
		}
	}
}

func TestOutsideSummarizesOneTopic(t *testing.T) {
	p := prepareAll(t, append(town(t), town(t)[0])) // repeats must not strike each other out
	m := topicMap(t, p, core.Options{Method: "textrank-sif", Topics: 4})
	for k := range m.Topics {
		result, err := p.Summarize(t.Context(), core.Options{Method: "textrank-sif", Sentences: 3, Exclude: m.Outside(k)})
		if err != nil || len(result.Sentences) != 3 {
			t.Fatalf("topic %d: %v, %v", k, result, err)
		}
		for _, s := range result.Sentences {
			at := slices.IndexFunc(m.Points, func(p core.TopicPoint) bool { return p.Document == s.Document && p.Start == s.Start })
			if m.Points[at].Topic != k {
				t.Errorf("%q is not in topic %d", s.Text, k)
			}
		}
	}
}

func TestTopicsOfPoorText(t *testing.T) {
	for _, c := range []struct {
		text, query, notice string
		topics              int
	}{
		{"The lock gate opens at six.", "", "too few", 1},
		{"Bees need water. Trains run late.", "bees", "too few", 2},
		{strings.Repeat("The road is icy. ", 30), "ice", "too few", 1},
		{"It is what it is. So be it. And then?", "what is it", "common words", 3},
		{"Zxqv plorth. Wibnak trelm.", "glorp", "recognised", 2},
	} {
		m := topicMap(t, prepareAll(t, []core.Document{{Text: c.text}}), core.Options{Query: c.query, Topics: 5})
		if len(m.Topics) != c.topics || !strings.Contains(strings.Join(m.Notices, " "), c.notice) {
			t.Errorf("%.30q: %d topics, notices %q", c.text, len(m.Topics), m.Notices)
		}
	}
}

func TestLabelsDiffer(t *testing.T) {
	m := topicMap(t, prepareAll(t, []core.Document{{Text: "Gate 17."}, {Text: "Gate 42."}}), core.Options{Topics: 2})
	if m.Topics[0].Label != "gate" || m.Topics[1].Label != "gate (2)" {
		t.Errorf("got %+v", m.Topics)
	}
}

func TestTopicsTrainOnceAndSurviveCancelling(t *testing.T) {
	p := prepareAll(t, town(t))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := p.Topics(ctx, core.Options{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	var progress []float64
	o := core.Options{Progress: func(done float64) { progress = append(progress, done) }}
	m := topicMap(t, p, o)
	if !slices.IsSorted(progress) || len(progress) < 2 || progress[len(progress)-1] != 1 {
		t.Errorf("progress went %v", progress)
	}
	if !reflect.DeepEqual(m, topicMap(t, prepareAll(t, town(t)), core.Options{})) {
		t.Error("a second run gave another map")
	}
	progress, o.Query = nil, "salmon"
	if topicMap(t, p, o); progress != nil {
		t.Error("a second question trained again")
	}
}

func TestTopicsRefuseABadNumber(t *testing.T) {
	_, err := prepareAll(t, town(t)).Topics(t.Context(), core.Options{Topics: -1})
	if bad := new(core.OptionError); !errors.As(err, &bad) || bad.Option != "topics" {
		t.Errorf("got %v", err)
	}
}
