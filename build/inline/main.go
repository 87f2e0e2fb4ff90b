// Inline writes a profile for the Go compiler in which every call in the given packages is hot.
//
// Go inlines only very small functions, unless a profile says that a call is hot. A sampled profile names calls by
// their line, and so goes stale with each edit. This one is made from the source at each build, in the compiler's
// preprocessed format (cmd/internal/pgo/serialize.go), and the build's inlining budget does the choosing.
//
// Usage: inline DIRECTORY...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	fmt.Println("GO PREPROFILE V1")
	written := map[string]bool{} // files for different platforms define the same functions
	for _, directory := range os.Args[1:] {
		paths, err := filepath.Glob(filepath.Join(directory, "*.go"))
		if err != nil {
			log.Fatal(err)
		}
		for _, path := range paths {
			for _, edge := range edges("weft/"+directory, path) {
				if !written[edge] {
					written[edge] = true
					fmt.Print(edge)
				}
			}
		}
	}
}

// edges marks each function of a file as worth inlining, and each of its calls as a place to inline. The compiler
// keeps those two facts apart, so an edge from a function to itself says both and no callee has to be resolved.
func edges(pkg, path string) (list []string) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
	if err != nil {
		log.Fatal(err)
	}
	for _, declaration := range file.Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if !ok || strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, name := range linkNames(function) {
			for offset := range positions.Position(function.End()).Line - positions.Position(function.Pos()).Line + 1 {
				list = append(list, fmt.Sprintf("%[1]s.%[2]s\n%[1]s.%[2]s\n%[3]d 1\n", pkg, name, offset))
			}
		}
	}
	return list
}

// linkNames is what the linker calls a function. One with a type parameter is taken to be over integers.
func linkNames(function *ast.FuncDecl) (names []string) {
	if function.Type.TypeParams.NumFields() == 1 {
		for _, shape := range []string{"int32", "uint32", "int64", "uint64"} {
			names = append(names, function.Name.Name+"[go.shape."+shape+"]")
		}
		return names
	}
	if function.Recv == nil {
		return []string{function.Name.Name}
	}
	receiver := types.ExprString(function.Recv.List[0].Type)
	if receiver[0] == '*' {
		receiver = "(" + receiver + ")"
	}
	return []string{receiver + "." + function.Name.Name}
}
