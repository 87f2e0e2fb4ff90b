package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// apiTypes gives each type of routines.txt its form in C and in Fortran. Fortran's kinds are iso_c_binding's where they
// can be, since gfortran warns of any other in an interface to C.
var apiTypes = map[string]struct{ c, fortran string }{
	"":                 {"void", ""},
	"int":              {"int", "integer(c_int)"},
	"int8":             {"int64_t", "integer(c_int64_t)"},
	"logical":          {"int", "logical(4)"},
	"logical8":         {"int64_t", "logical(8)"},
	"double":           {"double", "real(c_double)"},
	"size":             {"size_t", "integer(c_size_t)"},
	"intptr":           {"omp_intptr_t", "integer(c_intptr_t)"},
	"string":           {"const char *", "character(*)"},
	"address":          {"void *", "type(c_ptr)"},
	"source":           {"const void *", "type(c_ptr)"},
	"pointer":          {"void *", "integer(c_intptr_t)"},
	"sched":            {"omp_sched_t", "integer(c_int)"},
	"proc_bind":        {"omp_proc_bind_t", "integer(c_int)"},
	"sync_hint":        {"omp_sync_hint_t", "integer(c_int)"},
	"pause_resource":   {"omp_pause_resource_t", "integer(c_int)"},
	"access":           {"omp_access_t", "integer(c_int)"},
	"interop_property": {"omp_interop_property_t", "integer(c_int)"},
	"interop_rc":       {"omp_interop_rc_t", "integer(c_int)"},
	"interop":          {"omp_interop_t", "integer(c_intptr_t)"},
	"event":            {"omp_event_handle_t", "integer(c_intptr_t)"},
	"allocator":        {"omp_allocator_handle_t", "integer(c_intptr_t)"},
	"memspace":         {"omp_memspace_handle_t", "integer(c_intptr_t)"},
	"mask":             {"kmp_affinity_mask_t", "integer(c_intptr_t)"},
	"lock":             {"omp_lock_t", "integer(omp_lock_kind)"},
	"nest_lock":        {"omp_nest_lock_t", "integer(omp_nest_lock_kind)"},
	"depend":           {"omp_depend_t", "integer(omp_depend_kind)"},
	"alloctrait":       {"omp_alloctrait_t", "type(omp_alloctrait)"},
}

type argument struct {
	name, kind      string
	variable, array bool
}

// scalar reports whether C passes the argument by value.
func (a argument) scalar() bool { return !a.variable && !a.array && a.kind != "string" }

// A routine is a row of routines.txt, or a Fortran spelling that follows from one.
type routine struct {
	name, result string
	arguments    []argument
	body         string
	base         *routine // the C routine of a spelling that has no row
}

// fortran reports whether the routine is a name_ or a name_8_.
func (r *routine) fortran() bool { return strings.HasSuffix(r.name, "_") }

// interop reports whether the routine is one of those that gfortran too calls with values.
func (r *routine) interop() bool { return strings.Contains(r.name, "_interop_") }

// byReference reports whether the routine receives the address of an argument that C passes by value.
func (r *routine) byReference(a argument) bool {
	return r.fortran() && a.scalar() && a.kind != "event" && !r.interop() && !r.stringResult()
}

// An api is the routines and constants that programs see.
type api struct {
	windows  bool
	routines []*routine
	byName   map[string]*routine
	symbols  map[string][]string
	header   string // omp.h
}

var (
	rowSyntax      = regexp.MustCompile(`^(?:(\w+) )?(\w+)\(([^)]*)\)(?: = (.*)| \{ (.*) \})?$`)
	argumentSyntax = regexp.MustCompile(`(\*?)(\[\])?(\w+) (\w+)`)
)

func loadAPI(root string, symbols map[string][]string) (*api, error) {
	table, err := os.ReadFile(filepath.Join(root, "build/exports/routines.txt"))
	if err != nil {
		return nil, err
	}
	header, err := os.ReadFile(filepath.Join(root, "include/omp.h"))
	if err != nil {
		return nil, err
	}
	a := &api{byName: map[string]*routine{}, symbols: symbols, header: string(header)}
	for row := range strings.SplitSeq(strings.ReplaceAll(string(table), "\n\t", " "), "\n") {
		if row == "" || row[0] == '#' {
			continue
		}
		r, err := parseRoutine(row)
		if err != nil {
			return nil, err
		}
		a.add(r)
	}
	for _, r := range a.routines {
		for _, suffix := range []string{"_", "_8_"} {
			if a.byName[r.name+suffix] == nil && symbols[r.name+suffix] != nil {
				a.add(r.spelling(suffix))
			}
		}
	}
	return a, nil
}

func (a *api) add(r *routine) {
	a.routines = append(a.routines, r)
	a.byName[r.name] = r
}

func parseRoutine(row string) (*routine, error) {
	m := rowSyntax.FindStringSubmatch(row)
	if m == nil {
		return nil, fmt.Errorf("routines.txt: cannot read %q", row)
	}
	r := &routine{name: m[2], result: m[1], body: m[5]}
	if m[4] != "" {
		r.body = "return " + m[4] + ";"
	}
	known := apiTypes[r.result].c != ""
	for _, m := range argumentSyntax.FindAllStringSubmatch(m[3], -1) {
		r.arguments = append(r.arguments, argument{name: m[4], kind: m[3], variable: m[1] != "", array: m[2] != ""})
		known = known && apiTypes[m[3]].c != ""
	}
	if !known {
		return nil, fmt.Errorf("routines.txt: %s has an unknown type", r.name)
	}
	return r, nil
}

func (r *routine) spelling(suffix string) *routine {
	s := &routine{name: r.name + suffix, result: r.result, base: r}
	for _, a := range r.arguments {
		if suffix == "_8_" && (a.kind == "int" || a.kind == "logical") {
			a.kind += "8"
		}
		s.arguments = append(s.arguments, a)
	}
	return s
}
