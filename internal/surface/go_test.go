package surface

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"
)

func TestSurfaceOfGo(t *testing.T) {
	var lines []string
	for _, p := range list(t, "", "./core/...", "./models") {
		if strings.Contains(p.ImportPath, "/internal") {
			continue
		}
		fset := token.NewFileSet()
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(fset, filepath.Join(p.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		exported, err := doc.NewFromFiles(fset, files, p.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range declarations(exported) {
			lines = append(lines, strings.TrimPrefix(p.ImportPath, module)+": "+strings.TrimSpace(line))
		}
	}
	Check(t, "go", lines)
}

// declarations gives a line for each exported name, field and method.
func declarations(p *doc.Package) (lines []string) {
	values, functions := append(p.Consts, p.Vars...), p.Funcs
	for _, each := range p.Types {
		values = append(append(values, each.Consts...), each.Vars...)
		functions = append(append(functions, each.Funcs...), each.Methods...)
		spec := each.Decl.Specs[0].(*ast.TypeSpec)
		record, ok := spec.Type.(*ast.StructType)
		if !ok {
			lines = append(lines, "type "+each.Name+" "+spell(spec.Type))
			continue
		}
		lines = append(lines, "type "+each.Name+" struct")
		for _, field := range record.Fields.List {
			described := spell(field.Type)
			if field.Tag != nil {
				described += " " + field.Tag.Value
			}
			if field.Names == nil {
				lines = append(lines, "field "+each.Name+" embeds "+described)
			}
			for _, name := range field.Names {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", each.Name, name, described))
			}
		}
	}
	for _, f := range functions {
		lines = append(lines, "func "+strings.TrimPrefix(f.Recv+"."+f.Name, ".")+strings.TrimPrefix(spell(f.Decl.Type), "func"))
	}
	for _, group := range values {
		for _, spec := range group.Decl.Specs {
			value := spec.(*ast.ValueSpec)
			for i, name := range value.Names {
				line := fmt.Sprint(group.Decl.Tok, " ", name)
				if group.Decl.Tok == token.CONST && i < len(value.Values) {
					line += " = " + types.ExprString(value.Values[i])
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which no caller depends on.
func spell(e ast.Expr) string {
	ast.Inspect(e, func(n ast.Node) bool {
		if f, ok := n.(*ast.FuncType); ok {
			dropNames(f.Params)
			dropNames(f.Results)
		}
		return true
	})
	return types.ExprString(e)
}

func dropNames(fields *ast.FieldList) {
	if fields == nil {
		return
	}
	var bare []*ast.Field
	for _, field := range fields.List {
		for range max(1, len(field.Names)) {
			bare = append(bare, &ast.Field{Type: field.Type})
		}
	}
	fields.List = bare
}
