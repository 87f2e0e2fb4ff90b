package main

import (
	"fmt"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// libompVersion is the one version of all libomp's symbols.
const libompVersion = "VERSION"

// A passing is how a symbol's callers pass their integers.
type passing int

const (
	byValue      passing = iota
	byReference          // Fortran's name_
	byReference8         // gfortran's name_8_, whose integers have 8 bytes
)

// A binding is one C function: a definition and a way to call it.
type binding struct {
	*function
	passing passing
}

type library struct {
	functions []*function
	versions  map[string][]string // from symbols.txt; the default comes first
	bindings  map[string]binding  // by name, or by name@VERSION where libomp's meaning differs
	atomics   []*atomicRoutine
}

func load(target *build.Context, root string) (*library, error) {
	table, err := os.ReadFile(filepath.Join(root, "build/exports/symbols.txt"))
	if err != nil {
		return nil, err
	}
	l := &library{versions: parseTable(string(table)), bindings: map[string]binding{}}
	if l.functions, err = findFunctions(target, root); err != nil {
		return nil, err
	}
	for _, f := range l.functions {
		for _, name := range f.names {
			if _, taken := l.bindings[name]; taken {
				return nil, fmt.Errorf("%s is defined twice", name)
			}
			// Other weft_ names join C to Go inside the library.
			if plain, _, _ := strings.Cut(name, "@"); l.versions[plain] == nil && !strings.HasPrefix(name, "weft_") {
				return nil, fmt.Errorf("%s is not in symbols.txt", name)
			}
			l.bindings[name] = binding{f, byValue}
		}
	}
	l.addFortranSpellings()
	l.addAtomics()
	return l, nil
}

func parseTable(text string) map[string][]string {
	table := map[string][]string{}
	var versions []string
	for line := range strings.Lines(text) {
		switch line[0] {
		case '#':
		case '[':
			versions = strings.Fields(strings.Trim(line, "[]\n"))
		default:
			for _, name := range strings.Fields(line) {
				table[name] = versions
			}
		}
	}
	return table
}

// cName is the name of the C function that a binding is.
func (b binding) cName() string {
	name := strings.Replace(b.names[0], "@", "_at_", 1)
	if b.passing == byValue {
		return name
	}
	return fmt.Sprintf("weft_fortran%d_%s", 4*int(b.passing), name)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// versionScript gives each symbol its default version, and hides everything else.
func (l *library) versionScript() string {
	nodes := map[string]string{}
	for _, name := range sortedKeys(l.versions) {
		for _, version := range l.versions[name] {
			nodes[version] += "" // a program fails to load if a version is missing
		}
		if _, defined := l.bindings[name]; defined {
			nodes[l.versions[name][0]] += "  " + name + ";\n"
		}
	}
	if nodes["WEFT_1.0"] != "" {
		nodes["WEFT_1.0"] = "global:\n" + nodes["WEFT_1.0"]
	}
	nodes["WEFT_1.0"] += "local: *;\n"
	var script strings.Builder
	for _, version := range sortedKeys(nodes) {
		fmt.Fprintf(&script, "%s {\n%s};\n", version, nodes[version])
	}
	return script.String()
}

// aliasScript defines the further names and versions of each C function.
func (l *library) aliasScript() string {
	var script strings.Builder
	for _, name := range sortedKeys(l.versions) {
		b, defined := l.bindings[name]
		if !defined {
			continue
		}
		if b.cName() != name {
			fmt.Fprintf(&script, "%s = %s;\n", name, b.cName())
		}
		for _, version := range l.versions[name][1:] {
			own, differs := l.bindings[name+"@"+version]
			if !differs {
				own = b
			}
			fmt.Fprintf(&script, "\"%s@%s\" = %s;\n", name, version, own.cName())
		}
	}
	return script.String()
}

// missing lists the symbols of the table that nothing defines.
func (l *library) missing() string {
	var list strings.Builder
	for _, name := range sortedKeys(l.versions) {
		if _, defined := l.bindings[name]; !defined {
			fmt.Fprintln(&list, name)
		}
	}
	return list.String()
}
