package surface

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// matches returns the first group of each match of a pattern in some files, tests aside.
func matches(t *testing.T, glob, pattern string) (found []string) {
	t.Helper()
	names, _ := filepath.Glob(root + glob)
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(source), -1) {
			found = append(found, match[1])
		}
	}
	if len(found) == 0 {
		t.Fatalf("nothing in %s matches %s", glob, pattern)
	}
	return found
}

func labelled(label string, names []string) (lines []string) {
	for _, name := range names {
		lines = append(lines, label+" "+name)
	}
	return lines
}

func TestSurfaceOfJavaScript(t *testing.T) {
	var lines []string
	within := ""
	for _, line := range matches(t, "web/static/types.d.ts", `(?m)^(export .*|  \w.*)$`) {
		if strings.HasPrefix(line, "export") {
			within = strings.Fields(line)[2]
			lines = append(lines, strings.TrimSuffix(line, " {"))
		} else {
			lines = append(lines, within+"."+strings.TrimSpace(line))
		}
	}
	lines = append(lines, labelled("pith.js exports", strings.Split(matches(t, "web/static/pith.js", `export \{ (.*) \}`)[0], ", "))...)
	Check(t, "javascript", lines)
}

func TestSurfaceOfTheWidget(t *testing.T) {
	const widget = "web/static/widget.js"
	attributes := matches(t, widget, `observedAttributes = \[(.*), \.\.\.`)[0] + " " + matches(t, "web/static/api.js", `optionNames =\s+"(.*?)"`)[0]
	lines := labelled("attribute", regexp.MustCompile(`\w+`).FindAllString(attributes, -1))
	lines = append(lines, labelled("element", matches(t, widget, `define\("(.*?)"`))...)
	lines = append(lines, labelled("part", matches(t, widget, `part: "(.*?)"`))...)
	lines = append(lines, labelled("event", matches(t, widget, `CustomEvent\("(.*?)"`))...)
	lines = append(lines, labelled("variable", matches(t, "web/static/widget.*", `var\((--pith-[\w-]+)`))...)
	lines = append(lines, labelled("host attribute", matches(t, "web/static/host-page.js", `\[(data-pith-[\w-]+)`))...)
	Check(t, "widget", lines)
}

func TestSurfaceOfRoutes(t *testing.T) {
	lines := labelled("GET", matches(t, "cmd/build/site.go", `"(index\.html|app\.webmanifest|pith[\w.-]*\.[jt]s)"`))
	Check(t, "routes", append(lines, matches(t, "web/jobs/*.go", `"((?:GET|POST|PUT|DELETE) /.*?)"`)...))
}
