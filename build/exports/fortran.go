package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The module and the include file have the same text, which is valid in fixed and in free form.

// fortranKinds comes first in both. An include file is not preprocessed, so a constant tells the compilers apart.
const fortranKinds = `! Kinds and values follow the compiler's own omp_lib. Only flang has UCS-2.
integer, parameter :: weft_flang = max(0, selected_char_kind('UCS-2')) / 2
integer, parameter :: openmp_version = 202111
integer, parameter :: omp_lock_kind = %s
integer, parameter :: omp_depend_kind = 16 - 8 * weft_flang
integer, parameter :: omp_integer_kind = 4, omp_logical_kind = 4, omp_real_kind = 4, omp_sched_kind = 4
integer, parameter :: omp_proc_bind_kind = 4, omp_sync_hint_kind = 4, omp_lock_hint_kind = 4, omp_pause_resource_kind = 4
integer, parameter :: omp_control_tool_kind = 4, omp_control_tool_result_kind = 4, omp_alloctrait_key_kind = 4
integer, parameter :: omp_interop_property_kind = 4, omp_interop_rc_kind = 4, omp_interop_fr_kind = 4, omp_access_kind = 4
integer, parameter :: omp_nest_lock_kind = 8, omp_event_handle_kind = 8, omp_interop_kind = 8
integer, parameter :: omp_allocator_handle_kind = 8, omp_memspace_handle_kind = 8, omp_alloctrait_val_kind = 8
integer, parameter :: kmp_pointer_kind = 8, kmp_size_t_kind = 8, kmp_affinity_mask_kind = 8
type omp_alloctrait
  sequence
  integer(omp_alloctrait_key_kind) :: key
  integer(omp_alloctrait_val_kind) :: value
end type
`

var (
	enumeration = regexp.MustCompile(`(?s)(?:enum|WEFT_HANDLE\()[^{};#]*\{([^}]*)\} ?(\w*);`)
	enumerator  = regexp.MustCompile(`\b((?:omp|kmp|llvm|ompx)_\w+) = (?:WEFT_BY_COMPILER\((-?\d+), (-?\d+)\)|([-\w]+))`)
	kindName    = regexp.MustCompile(`\((c_\w+|omp_\w+)\)`)

	fortranValues = map[string]string{
		"__UINTPTR_MAX__": "-1", "0x80000000U": "ibset(0_4, 31)", "0x10000": "65536", "0x20000": "131072", "0x40000": "262144",
	}
)

// constants is omp.h's enumerators in Fortran.
func (a *api) constants() string {
	var text strings.Builder
	for _, e := range enumeration.FindAllStringSubmatch(a.header, -1) {
		kind := strings.TrimSuffix(cmp.Or(e[2], "omp_integer"), "_t") + "_kind"
		kind = strings.Replace(kind, "_value_", "_val_", 1)
		for _, m := range enumerator.FindAllStringSubmatch(e[1], -1) {
			value := cmp.Or(fortranValues[m[4]], m[4], fmt.Sprintf("merge(%s, %s, weft_flang == 1)", m[3], m[2]))
			fmt.Fprintf(&text, "integer(%s), parameter :: %s = %s\n", kind, m[1], value)
		}
	}
	lockKind := "4 + 4 * weft_flang"
	if a.windows {
		lockKind = "8"
	}
	return fmt.Sprintf(fortranKinds, lockKind) + text.String()
}

// interfaces declares the routines that pass the filter, each with the form for 8-byte integers where there is one.
func (a *api) interfaces(wanted func(*routine) bool) string {
	var text strings.Builder
	for _, r := range a.routines {
		if r.fortran() || !wanted(r) {
			continue
		}
		form := cmp.Or(a.byName[r.name+"_"], r)
		if r.interop() && r.result != "string" {
			form = r
		}
		if wide := a.byName[r.name+"_8_"]; wide != nil {
			fmt.Fprintf(&text, "interface %s\n%s%send interface\n", r.name, form.fortranInterface(), wide.fortranInterface())
		} else {
			fmt.Fprintf(&text, "interface\n%send interface\n", form.fortranInterface())
		}
	}
	return text.String()
}

func (r *routine) fortranInterface() string {
	name, unit, binding := strings.TrimSuffix(r.name, "_"), "subroutine", " bind(c)"
	if r.fortran() {
		binding = ""
	}
	var names, declarations []string
	for _, a := range r.arguments {
		names, declarations = append(names, a.name), append(declarations, r.fortranDeclaration(a))
	}
	if r.stringResult() {
		unit, declarations = "function", append(declarations, "character(:), pointer :: "+name)
	} else if r.result != "" {
		unit, declarations = "function", append(declarations, apiTypes[r.result].fortran+" :: "+name)
	}
	var fromC, fromHost []string
	for _, m := range kindName.FindAllStringSubmatch(strings.Join(declarations, " "), -1) {
		if list := map[bool]*[]string{true: &fromC, false: &fromHost}[m[1][0] == 'c']; !slices.Contains(*list, m[1]) {
			*list = append(*list, m[1])
		}
	}
	if fromHost != nil {
		declarations = slices.Insert(declarations, 0, "import :: "+strings.Join(fromHost, ", "))
	}
	if fromC != nil {
		declarations = slices.Insert(declarations, 0, "use, intrinsic :: iso_c_binding, only: "+strings.Join(fromC, ", "))
	}
	return fmt.Sprintf("  %s %s(%s)%s\n%s  end %s\n", unit, name, strings.Join(names, ", "), binding,
		strings.Join(append([]string{""}, declarations...), "\n    ")+"\n", unit)
}

func (r *routine) fortranDeclaration(a argument) string {
	kind, attributes, shape := apiTypes[a.kind].fortran, "", ""
	switch {
	case a.scalar() && !r.byReference(a):
		attributes = ", value"
	case a.kind == "depend": // C's view of it has no kind that gfortran calls interoperable
		kind, attributes = "type(*)", ", optional"
	case a.kind == "interop_rc":
		attributes = ", optional"
	case !a.variable:
		attributes = ", intent(in)"
	}
	if a.array {
		shape = "(*)"
	}
	return kind + attributes + " :: " + a.name + shape
}

// needsFortran2018 reports whether a routine has an optional argument for C, which would make the include file fail
// under older standards.
func needsFortran2018(r *routine) bool { return r.interop() || strings.HasSuffix(r.name, "_async") }

const fortranGenerated = "! Code generated by build/exports. DO NOT EDIT.\n"

func (a *api) fortranInclude() string {
	return bothForms(fortranGenerated + a.constants() +
		a.interfaces(func(r *routine) bool { return r.result != "string" && !needsFortran2018(r) }))
}

func (a *api) fortranModule() string {
	return bothForms(fortranGenerated + "module omp_lib_kinds\nimplicit none\nprivate :: weft_flang\n" + a.constants() + "end module\n" +
		"module omp_lib\nuse omp_lib_kinds\nimplicit none\n" +
		a.interfaces(func(r *routine) bool { return r.result != "string" }) +
		"! The library returns a string as gfortran expects it.\n#ifdef __GFORTRAN__\n" +
		a.interfaces(func(r *routine) bool { return r.result == "string" }) +
		"#endif\nend module\n")
}

// bothForms keeps statements in columns 7 to 72, and continues one with an ampersand in column 73 and another in 6.
func bothForms(source string) string {
	const margin, width = "      ", 72
	var text strings.Builder
	for line := range strings.SplitSeq(source, "\n") {
		if line == "" {
			continue
		}
		if line[0] != '!' && line[0] != '#' {
			for line = margin + line; len(line) > width; {
				cut := strings.LastIndex(line[:width+1], " ")
				fmt.Fprintf(&text, "%-*s&\n", width, line[:cut])
				line = margin[1:] + "&     " + line[cut:]
			}
		}
		fmt.Fprintln(&text, line)
	}
	return text.String()
}
