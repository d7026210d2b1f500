// Package surface holds Pith to what it has promised: its tests compare the public names with the
// records in testdata, open a sample of every stored format, and keep the rules of who imports whom.
package surface

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Check compares lines with the record of that name. With PITH_RECORD=1, as make surface sets it, it rewrites the record.
func Check(t *testing.T, name string, lines []string) {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	file := filepath.Join(filepath.Dir(here), "testdata", name+".txt")
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	if os.Getenv("PITH_RECORD") != "" {
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range recorded {
		if !slices.Contains(lines, line) {
			t.Errorf("promised, and now gone or changed: %s", line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(recorded, line) {
			t.Errorf("new, and promised for good once make surface records it: %s", line)
		}
	}
}
