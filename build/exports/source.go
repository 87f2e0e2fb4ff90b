package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const directive = "//weft:export "

// A function is the definition behind one or more symbols.
type function struct {
	names    []string // as the directive lists them
	variable bool     // of C's

	// The rest is empty for a definition in C.
	pkg, goName string
	thread      bool     // the first parameter is the calling thread
	params      []string // Go types, without the thread and the overflow
	overflow    int      // words in the struct that a final parameter named "more" points at
	result      string
	leaf        bool // C may jump to it: see //weft:leaf
}

func (f *function) goSymbol() string { return f.pkg + "." + f.goName }

// findFunctions reads the directives in the files that are built for the target.
func findFunctions(target *build.Context, root string) (functions []*function, err error) {
	source := os.DirFS(root)
	for _, top := range []string{"cshim", "ftn", "gomp", "kmp", "internal"} {
		err = fs.WalkDir(source, top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
				return err
			}
			if built, err := target.MatchFile(filepath.Join(root, filepath.Dir(path)), entry.Name()); !built {
				return err
			}
			text, err := fs.ReadFile(source, path)
			if err != nil {
				return err
			}
			if filepath.Ext(path) != ".go" {
				functions = append(functions, cFunctions(string(text))...)
				return nil
			}
			found, err := goFunctions(path, text)
			functions = append(functions, found...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return functions, nil
}

func cFunctions(text string) (functions []*function) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if names, ok := strings.CutPrefix(line, directive); ok {
			functions = append(functions, &function{names: strings.Fields(names), variable: !strings.Contains(lines[i+1], "{")})
		}
	}
	return functions
}

func goFunctions(path string, text []byte) (functions []*function, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	for _, declaration := range file.Decls {
		d, ok := declaration.(*ast.FuncDecl)
		if !ok || d.Doc == nil {
			continue
		}
		f := &function{pkg: "weft/" + filepath.ToSlash(filepath.Dir(path)), goName: d.Name.Name}
		for _, comment := range d.Doc.List {
			f.leaf = f.leaf || comment.Text == "//weft:leaf"
			if names, ok := strings.CutPrefix(comment.Text, directive); ok {
				f.names = append(f.names, strings.Fields(names)...)
			}
		}
		if f.names == nil {
			continue
		}
		if err := f.readSignature(d); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, f.goName, err)
		}
		functions = append(functions, f)
	}
	return functions, nil
}

// The registers that cshim's GO_CALL fills.
const wordRegisters, floatRegisters = 9, 2

func (f *function) readSignature(d *ast.FuncDecl) error {
	if d.Recv != nil || !d.Name.IsExported() || d.Type.Results.NumFields() > 1 {
		return fmt.Errorf("must be an exported function with at most one result")
	}
	if d.Type.Results != nil {
		f.result = types.ExprString(d.Type.Results.List[0].Type)
	}
	words, floats := 0, 0
	for _, field := range d.Type.Params.List {
		kind := types.ExprString(field.Type)
		for _, name := range field.Names {
			switch {
			case kind == "string" || kind[0] == '[' || strings.HasPrefix(kind, "complex"):
				return fmt.Errorf("parameter %s does not fit one register", name)
			case floatType(kind) != "":
				floats++
				f.params = append(f.params, kind)
				continue
			case words == 0 && (kind == "*team.Thread" || kind == "*Thread"):
				f.thread = true
			case name.Name == "more":
				if f.overflow = overflowWords(field.Type); f.overflow == 0 {
					return fmt.Errorf("more must be a *struct{...} of word-sized fields")
				}
			default:
				f.params = append(f.params, kind)
			}
			words++
		}
	}
	if f.leaf && (!f.thread || f.params != nil || f.result != "int32") {
		return fmt.Errorf("a leaf takes only the thread, and returns an int32")
	}
	if words > wordRegisters || floats > floatRegisters {
		return fmt.Errorf("has more parameters than registers: gather the last ones in more")
	}
	return nil
}

func overflowWords(kind ast.Expr) int {
	if pointer, ok := kind.(*ast.StarExpr); ok {
		if fields, ok := pointer.X.(*ast.StructType); ok {
			return fields.Fields.NumFields()
		}
	}
	return 0
}

// floatType gives C's name for a floating-point type of Go's, and nothing for any other type.
func floatType(kind string) string {
	return map[string]string{"float32": "float", "float64": "double"}[kind]
}
