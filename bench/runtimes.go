package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	llvmName = "libomp.so.5"
	gnuName  = "libgomp.so.1"
)

// An ompRuntime is a directory that holds a runtime under the names that programs ask for.
type ompRuntime struct {
	name, dir string
}

// openRuntime takes a library directory, or the build directory above one.
func openRuntime(name, dir string) (ompRuntime, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return ompRuntime{}, err
	}
	for _, candidate := range []string{absolute, filepath.Join(absolute, "lib")} {
		if r := (ompRuntime{name, candidate}); r.has(gnuName) {
			return r, nil
		}
	}
	return ompRuntime{}, fmt.Errorf("%s: no %s in %s", name, gnuName, dir)
}

func findPeers(dir string, wanted []string) ([]ompRuntime, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var peers []ompRuntime
	known := []string{"none"}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		known = append(known, name)
		if wanted != nil && !slices.Contains(wanted, name) {
			continue
		}
		peer, err := openRuntime(name, filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		peers = append(peers, peer)
	}
	return peers, checkNames("peer", wanted, known)
}

func (r ompRuntime) has(library string) bool {
	_, err := os.Stat(filepath.Join(r.dir, library))
	return err == nil
}

// file is the library itself, behind any links.
func (r ompRuntime) file() string {
	file, _ := filepath.EvalSymlinks(filepath.Join(r.dir, gnuName)) // openRuntime saw it
	return file
}

// is tells whether a library that a process loaded is this runtime.
func (r ompRuntime) is(library string) bool {
	file, err := filepath.EvalSymlinks(library)
	return err == nil && file == r.file()
}

// cleanEnvironment is the caller's, less whatever would choose or tune a runtime.
func cleanEnvironment() []string {
	return slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return slices.ContainsFunc([]string{"OMP_", "KMP_", "GOMP_", "LIBOMP_", "LD_"}, func(prefix string) bool {
			return strings.HasPrefix(setting, prefix)
		})
	})
}
