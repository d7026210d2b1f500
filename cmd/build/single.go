package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/ascii85"
	"encoding/base64"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
)

// makeSingleFile builds pith.html: the app with its parts inside, under a policy that allows it no network.
func (s *site) makeSingleFile() error {
	parts := s.partsWhere(part.inSingleFile)
	m := s.manifest(parts, func(path string) string { return literal(string(s.files[path])) })
	m.url, m.singleFile = func(p part) string { return literal(p.name) }, true
	loader, err := s.buildLoader(m)
	if err != nil {
		return err
	}
	icon, err := os.ReadFile(filepath.Join(static, "icon.svg"))
	if err != nil {
		return err
	}
	var data strings.Builder
	for _, p := range parts {
		fmt.Fprintf(&data, "<script type=\"application/octet-stream\" id=%q>%s</script>\n", p.name, asText(p.data))
	}
	fmt.Fprintf(&data, "<template id=\"licences\">%s</template>", html.EscapeString(string(s.files[licencesFile])))
	policy := fmt.Sprintf("default-src 'none'; script-src %s 'wasm-unsafe-eval'; style-src %s; "+
		"worker-src blob:; img-src data: blob:; base-uri 'none'; form-action 'none'", sourceHash(loader), sourceHash(s.css))
	s.singleFile, err = fill("index.html", map[string]string{
		"Policy": policy, "InlineScript": string(loader), "InlineStyle": string(s.css), "Parts": data.String(),
		"Icon": "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(icon),
	})
	return err
}

// asText is Ascii85, which adds a quarter where Base64 adds a third, less the one letter that could end its element.
func asText(data []byte) []byte {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return bytes.ReplaceAll(text[:ascii85.Encode(text, data)], []byte("<"), []byte("~"))
}

func sourceHash(source []byte) string {
	sum := sha256.Sum256(source)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
