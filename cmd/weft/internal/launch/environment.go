package launch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"weft/cmd/weft/internal/check"
)

const (
	runtimeFile = "libomp.so.5"
	runtimeLink = "libweft.so" // a name that no other directory has
	unpinFile   = "libweftrun.so"
)

// Library finds Weft's library from the place of this command, in an installed tree or in a build directory.
func Library() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	lib := filepath.Join(filepath.Dir(self), "..", "lib")
	for _, directory := range []string{filepath.Join(lib, "weft"), lib} {
		if _, err := os.Stat(filepath.Join(directory, runtimeLink)); err == nil {
			return filepath.Join(directory, runtimeFile), nil
		}
	}
	return "", fmt.Errorf("Weft's libraries are not in %s/weft: move the whole installed tree, or link to %s", lib, self) //nolint:staticcheck // a name
}

// An Environment is a list of NAME=value.
type Environment []string

// Get is a variable's value, or empty.
func (e Environment) Get(name string) string {
	for _, entry := range e {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// With is a copy in which a variable has the given value.
func (e Environment) With(name, value string) Environment {
	others := slices.DeleteFunc(slices.Clone(e), func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
	return append(others, name+"="+value)
}

// prepend puts an item first in a list with colons. It adds no empty item, which would mean the current directory.
func (e Environment) prepend(name, item string) Environment {
	if rest := e.Get(name); rest == item || strings.HasPrefix(rest, item+":") {
		return e
	} else if rest != "" {
		item += ":" + rest
	}
	return e.With(name, item)
}

// onWeft is a copy in which programs and their children use the given library.
//
// Preloading wins over DT_RPATH and over renamed copies. The search path spares the loading of a second runtime, and
// serves dlopen by name, but must be left alone if the program needs its own libgomp as well.
func (e Environment) onWeft(library string, keepLibgomp bool) (Environment, error) {
	directory := filepath.Dir(library)
	ours := []string{library, filepath.Join(directory, unpinFile)}
	if strings.ContainsAny(directory, ":;") {
		return nil, fmt.Errorf("the loader cannot be told of %s: move Weft to a path without a colon or semicolon", directory)
	}
	if strings.Contains(directory, " ") { // which ends an item of LD_PRELOAD, but not one of the search path
		ours, keepLibgomp = []string{runtimeLink, unpinFile}, false
	}
	if !keepLibgomp {
		e = e.prepend("LD_LIBRARY_PATH", directory)
	}

	// The user's own libraries stay in front, where they can wrap OpenMP's routines, unless one is a runtime.
	preloaded := strings.FieldsFunc(e.Get("LD_PRELOAD"), func(r rune) bool { return r == ':' || r == ' ' })
	preloaded = slices.DeleteFunc(preloaded, func(path string) bool { return slices.Contains(ours, path) })
	place := slices.IndexFunc(preloaded, check.IsRuntime)
	if place < 0 {
		place = len(preloaded)
	}
	e = e.With("LD_PRELOAD", strings.Join(slices.Insert(preloaded, place, ours...), ":"))

	// A shared AddressSanitizer refuses to start behind any preloaded library, although Weft replaces nothing of libc's
	// that it watches.
	return e.prepend("ASAN_OPTIONS", "verify_asan_link_order=0"), nil
}
