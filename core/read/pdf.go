package read

import (
	"context"

	"github.com/pith/pith/core"
	"github.com/pith/pith/internal/pdf"
)

func readPDF(ctx context.Context, data []byte, o Options) (core.Document, error) {
	paragraphs, err := pdf.Read(ctx, data, o.CacheDir, o.Progress)
	if err != nil {
		return core.Document{}, err
	}
	blocks := make([]block, len(paragraphs))
	for i, p := range paragraphs {
		blocks[i] = block{core.Block{Kind: p.Kind, Page: p.Page, Continues: p.Continues}, p.Text}
	}
	return assemble("", blocks), nil
}
