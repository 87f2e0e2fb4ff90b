package main

import (
	"slices"
	"strings"
)

// Where libomp's Fortran names are not libgomp's.
var (
	// name_ takes its arguments by value.
	byValueInLibomp = strings.Fields(`omp_destroy_allocator omp_set_default_allocator omp_get_place_num_procs
		omp_get_place_proc_ids omp_pause_resource omp_pause_resource_all omp_display_env`)
	// The plain name is the Fortran routine.
	fortranInLibomp = strings.Fields(`omp_set_affinity_format omp_get_affinity_format omp_display_affinity omp_capture_affinity`)
)

// addFortranSpellings binds each name_ and name_8_ that has no definition of its own to that of name. Strings and
// arrays of 8-byte integers need more than that, so they stay missing until they have one.
func (l *library) addFortranSpellings() {
	bind := func(name string, b binding) {
		plain, _, _ := strings.Cut(name, "@")
		if _, defined := l.bindings[name]; !defined && l.versions[plain] != nil && b.function != nil {
			l.bindings[name] = b
		}
	}
	for _, f := range l.functions {
		if slices.Contains(f.params, "*byte") {
			continue
		}
		for _, name := range f.names {
			if slices.ContainsFunc(f.params, func(kind string) bool { return kind[0] != '*' }) {
				bind(name+"_", binding{f, byReference})
			} else {
				bind(name+"_", binding{f, byValue}) // the same code serves
			}
			if !slices.Contains(f.params, "*int32") {
				bind(name+"_8_", binding{f, byReference8})
			}
		}
	}
	for _, name := range byValueInLibomp {
		bind(name+"_@"+libompVersion, l.bindings[name])
	}
	for _, name := range fortranInLibomp {
		bind(name+"@"+libompVersion, l.bindings[name+"_"])
	}
}
