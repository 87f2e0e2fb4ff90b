// Overlay writes the files with which `go build -overlay` moves the runtime onto the simulated machine.
// Package sys gets the functions of sys.go in place of its own, and all of internal/ gets the simulated atomics.
//
// Usage: overlay DIRECTORY
package main

import (
	_ "embed"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

//go:embed sys.go
var simulatedSys string

var function = regexp.MustCompile(`(?m)^func (\w+)`)

func main() {
	replace := map[string]string{}
	write := func(path, source string) {
		replace[path] = filepath.Join(os.Args[1], path)
		check(os.MkdirAll(filepath.Dir(replace[path]), 0o755))
		check(os.WriteFile(replace[path], []byte(source), 0o644))
	}
	write("internal/sys/simulated.go", strings.TrimPrefix(simulatedSys, "//go:build ignore"))

	paths, err := filepath.Glob("internal/*/*.go")
	check(err)
	for _, path := range paths {
		original, err := os.ReadFile(path)
		check(err)
		source := strings.Replace(string(original), `"sync/atomic"`, `"weft/models/simulation/atomic"`, 1)
		if filepath.Dir(path) == "internal/sys" {
			source = function.ReplaceAllStringFunc(source, renameIfSimulated)
		}
		if source != string(original) {
			write(path, source)
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	check(err)
	check(os.WriteFile(filepath.Join(os.Args[1], "overlay.json"), overlay, 0o644))
}

func renameIfSimulated(declaration string) string {
	if !regexp.MustCompile(`(?m)^` + declaration + `\b`).MatchString(simulatedSys) {
		return declaration
	}
	return strings.Replace(declaration, "func ", "func real", 1)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
