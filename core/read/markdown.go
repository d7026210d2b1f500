package read

import (
	"context"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/pith/pith/core"
	"github.com/pith/pith/core/internal/text"
)

// readMarkdown goes by way of HTML, which Markdown may hold anyway.
func readMarkdown(ctx context.Context, source string) (core.Document, error) {
	if len(source) > core.MaxTextBytes {
		return core.Document{}, errTextSize
	}
	// Some keyboards type a no-break space after "#", which Markdown would not take for a heading.
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00A0", " ", "\x00", " ").Replace(strings.TrimPrefix(source, "\uFEFF"))
	title, body := cutFrontMatter(text.WithoutEscapes(source))
	if isTooDeep(body) {
		return core.Document{}, errNesting
	}
	page, err := convert(ctx, goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList, extension.Footnote),
		goldmark.WithRendererOptions(html.WithUnsafe()), // the HTML is only read, never shown
	), []byte(withoutDirectives(body)))
	if err != nil {
		return core.Document{}, err
	}
	root, err := parseHTML(page)
	if err != nil {
		return core.Document{}, err
	}
	return assemble(title, htmlBlocks(root)), nil
}

var setting = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^([\w-]+)[ \t]*[:=][ \t]*(.*)$`)
})

// cutFrontMatter removes settings in YAML or TOML from the top, and returns the title among them.
func cutFrontMatter(source string) (title, body string) {
	fence, rest, _ := strings.Cut(strings.TrimLeft(source, " \t\n"), "\n")
	if fence = strings.TrimSpace(fence); fence != "---" && fence != "+++" {
		return "", source
	}
	end := 0
	for line := range strings.Lines(rest) {
		if mark := strings.TrimRight(line, " \t\n"); mark != fence && mark != "..." {
			end += len(line)
			continue
		}
		settings := setting().FindAllStringSubmatch(rest[:end], -1)
		if len(settings) == 0 { // two rules with prose between them
			break
		}
		for _, s := range settings {
			if strings.EqualFold(s[1], "title") {
				title = strings.Trim(s[2], `"'>| `)
			}
		}
		return title, rest[end+len(line):]
	}
	return "", source
}

// withoutDirectives blanks the lines that site generators add to Markdown: the fences of call-outs,
// shortcodes and imports.
func withoutDirectives(source string) string {
	var out strings.Builder
	for line := range strings.Lines(source) {
		bare := strings.TrimSpace(line)
		if strings.HasPrefix(bare, ":::") || strings.HasPrefix(bare, "!!! ") ||
			(strings.HasPrefix(bare, "{{") || strings.HasPrefix(bare, "{%")) && strings.HasSuffix(bare, "}") ||
			strings.HasPrefix(line, "import ") && strings.Contains(bare, " from ") && strings.ContainsAny(bare[len(bare)-1:], `;'"`) {
			line = "\n"
		}
		out.WriteString(line)
	}
	return out.String()
}
