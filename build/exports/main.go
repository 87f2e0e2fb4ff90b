// Exports generates what joins C to direct code: a C wrapper for each exported Go function, the symbol versions,
// and the library's main package. It also writes the stub library's source and the Fortran interfaces.
// It runs in the repository's root:
//
//	go run ./build/exports DIRECTORY
//
// docs/architecture.md describes the //weft:export comment that it reads.
package main

import (
	"encoding/json"
	"go/build"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("exports: ")
	if len(os.Args) != 2 {
		log.Fatal("usage: exports DIRECTORY")
	}
	target := build.Default
	target.BuildTags = []string{"direct"}
	if err := generate(&target, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(target *build.Context, directory string) error {
	library, err := load(target, ".")
	if err != nil {
		return err
	}
	api, err := loadAPI(".", library.versions)
	if err != nil {
		return err
	}
	api.windows = target.GOOS == "windows"
	overlay, err := json.Marshal(map[string]any{
		"Replace": map[string]string{"cmd/libomp/main.go": filepath.Join(directory, "main.go.txt")},
	})
	if err != nil {
		return err
	}
	for name, text := range map[string]string{
		"wrappers.c":   library.wrappers(),
		"atomics.c":    library.atomicsSource(),
		"entries.txt":  library.entries(false),
		"leaves.txt":   library.entries(true),
		"main.go.txt":  library.mainPackage(),
		"overlay.json": string(overlay),
		"versions.map": library.versionScript(),
		"aliases.ld":   library.aliasScript(),
		"libomp.def":   library.definitions(),
		"libgomp.def":  library.forwarders(),
		"missing.txt":  library.missing(),
		"stubs.c":      api.stubs(),
		"omp_lib.F90":  api.fortranModule(),
		"omp_lib.h":    api.fortranInclude(),
	} {
		if err := writeIfChanged(filepath.Join(directory, name), text); err != nil {
			return err
		}
	}
	return nil
}

// writeIfChanged spares make the compilation of wrappers that are as they were.
func writeIfChanged(path, text string) error {
	if old, err := os.ReadFile(path); err == nil && string(old) == text {
		return nil
	}
	return os.WriteFile(path, []byte(text), 0o644)
}
