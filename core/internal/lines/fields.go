package lines

import (
	"encoding/csv"
	"strings"
)

// Fields splits a line at its tabs, or else at bars, semicolons, commas or
// spaces, the first of those that it has outside quotes. It drops empty fields.
func Fields(line string) []string {
	line = strings.ReplaceAll(line, "\u00A0", " ")
	var bare strings.Builder
	for i, part := range strings.Split(line, `"`) {
		if i%2 == 0 {
			bare.WriteString(part)
		}
	}
	for _, separator := range "\t|;, " {
		if strings.ContainsRune(bare.String(), separator) {
			return split(line, separator)
		}
	}
	return split(line, ' ')
}

func split(line string, separator rune) []string {
	in := csv.NewReader(strings.NewReader(line))
	in.Comma = separator
	cells, err := in.Read()
	if err != nil { // the quotes are part of the text
		cells = strings.Split(line, string(separator))
	}
	fields := cells[:0]
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			fields = append(fields, cell)
		}
	}
	return fields
}
