package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pith/pith/core/vectors"
	"github.com/pith/pith/models"
)

const modelHelp = "a shipped model (general, news, science, medicine), a model or pack file, or BASE+PACK"

func modelCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "model",
		Short: "Make, inspect and test word-vector models",
		Example: `  pith model similar harbour
  pith model pack glove.txt.gz --words 50000 -o mine.pith`,
	}
	cmd.AddCommand(modelPackCommand(), modelExportCommand(), modelInfoCommand(), modelSimilarCommand(), modelEvalCommand())
	return cmd
}

// openModel opens what a user names as a model: a shipped one, a model file, a
// pack over the general model, or BASE+PACK for a pack over another.
func openModel(name string) (*vectors.Model, error) {
	if name == "" {
		return models.General(), nil
	}
	if shipped := strings.ToLower(name); slices.Contains(models.Names(), shipped) {
		return models.Open(shipped)
	}
	baseName, path := splitModelName(name)
	data, err := readModelFile(path)
	if err != nil {
		return nil, err
	}
	base, err := openModel(baseName)
	if err != nil {
		return nil, err
	}
	m, err := base.Apply(data)
	if errors.Is(err, vectors.ErrOtherBase) {
		return nil, fmt.Errorf("%s: %w; name its base too, as in --model BASE.pith+%[1]s", path, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// splitModelName parts BASE+PACK. A file's own name may have a + too.
func splitModelName(name string) (base, top string) {
	if _, err := os.Stat(name); err != nil && strings.Contains(name, "+") {
		at := strings.LastIndex(name, "+")
		return name[:at], name[at+1:]
	}
	return "", name
}

// modelFiles returns the files that a model's name may stand for, its base first.
func modelFiles(name string) []string {
	base, top := splitModelName(name)
	if base == "" {
		return []string{top}
	}
	return append(modelFiles(base), top)
}

func readModelFile(path string) ([]byte, error) {
	if isFolder(path) {
		return nil, fmt.Errorf("%s: %w", path, errFolder)
	}
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no model %q: it is neither a file nor one of %s", path, strings.Join(models.Names(), ", "))
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > vectors.MaxFileBytes {
		return nil, fmt.Errorf("%s is too large for a model: the limit is %d MB (\"pith model pack\" converts word-vector files)", path, vectors.MaxFileBytes>>20)
	}
	return io.ReadAll(io.LimitReader(f, vectors.MaxFileBytes+1))
}
