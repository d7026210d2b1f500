package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pith/pith/app/internal/worker"
	"github.com/pith/pith/app/wire"
	"github.com/pith/pith/models"
)

func TestAdaptRepliesWithAPackAndTheWiresReport(t *testing.T) {
	progress := 0.0
	call := &worker.Call{
		Args: []byte(`{"base":{"key":"asset:model/general"},"corpus":{"key":"data:1"}}`),
		Load: func(f wire.File) ([]byte, error) {
			if f.Key == "data:1" {
				return []byte(strings.Repeat("Every tide turns the zorwheel of our old mill beside a creek.\n", 300)), nil
			}
			return os.ReadFile("../../models/general.pith")
		},
		Progress: func(done float64) { progress = done },
	}
	value, pack, failure := worker.Handlers{wire.OpAdapt: worker.Handle(adapt)}.Answer(t.Context(), wire.OpAdapt, call)
	if failure != nil || progress != 1 {
		t.Fatal(failure, progress)
	}
	var report wire.Report
	decoder := json.NewDecoder(strings.NewReader(string(value)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&report); err != nil || !slices.Equal(report.Added, []string{"zorwheel"}) {
		t.Errorf("got %s, %v", value, err)
	}
	if _, err := models.General().Apply(pack); err != nil {
		t.Error(err)
	}
}
