package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"
)

//go:embed stubs.c.tmpl
var stubsTemplate string

// stubs is the source of libompstubs. It includes omp.h, so the compiler checks routines.txt against the header.
func (a *api) stubs() string {
	var definitions strings.Builder
	for _, r := range a.routines {
		if r.fortran() {
			fmt.Fprintf(&definitions, "%s;\n", r.cPrototype())
		}
	}
	for _, r := range a.routines {
		fmt.Fprintf(&definitions, "\n%s { %s }\n", r.cPrototype(), r.stubBody())
		if alias := strings.Replace(r.name, "_", "c_", 1); a.symbols[alias] != nil {
			fmt.Fprintf(&definitions, "ALIAS(%s, %s)\n", alias, r.name)
		}
	}
	return expand(stubsTemplate, definitions.String())
}

// stringResult reports whether gfortran expects a pointer and a length through two first arguments.
func (r *routine) stringResult() bool { return r.fortran() && r.result == "string" }

func (r *routine) cPrototype() string {
	result := apiTypes[r.result].c
	var params, lengths []string
	if r.stringResult() {
		result, params = "void", []string{"const char **result", "size_t *result_length"}
	}
	for _, a := range r.arguments {
		kind := apiTypes[a.kind].c
		switch {
		case a.kind == "string" && a.variable:
			kind = "char *"
		case a.variable || r.byReference(a):
			kind += " *"
		case a.array:
			kind = "const " + kind + " *"
		}
		params = append(params, kind+" "+a.name)
		if a.kind == "string" && r.fortran() {
			lengths = append(lengths, "size_t "+a.name+"_length")
		}
	}
	return fmt.Sprintf("%s %s(%s)", result, r.name, cmp.Or(strings.Join(append(params, lengths...), ", "), "void"))
}

func (r *routine) stubBody() string {
	if r.base == nil || r.base.body == "" && !r.stringResult() {
		if r.body == "" && r.result != "" {
			return "return 0;"
		}
		return r.body
	}
	var arguments []string
	for _, a := range r.arguments {
		value := a.name
		if r.byReference(a) {
			value = "*" + value
		}
		if strings.HasSuffix(a.kind, "8") {
			value = "saturated(" + value + ")"
		}
		arguments = append(arguments, value)
	}
	call := fmt.Sprintf("%s(%s);", r.base.name, strings.Join(arguments, ", "))
	switch {
	case r.stringResult():
		return "*result = " + call + " *result_length = *result ? strlen(*result) : 0;"
	case r.result != "":
		return "return " + call
	}
	return call
}
