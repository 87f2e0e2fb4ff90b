package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"weft/internal/atomics/op"
)

// The name of a __kmpc_atomic_* routine says all about it, so symbols.txt is the only list of them.
var (
	updateName  = regexp.MustCompile(`^__kmpc_atomic_((?:fixed|float|cmplx)\d+u?)_([a-z]+)(_cpt)?(_rev)?(?:_(fp|float8|cmplx8))?$`)
	compareName = regexp.MustCompile(`^__kmpc_atomic_(bool|val)_(\d)_cas(_cpt)?$`)
)

// operators gives each name its code, and its C for the types that Go lacks.
var operators = map[string]struct {
	code op.Op
	inC  string
}{
	"add": {op.Add, "a + b"}, "sub": {op.Sub, "a - b"}, "mul": {op.Mul, "a * b"}, "div": {op.Div, "a / b"},
	"min": {op.Min, "b < a ? b : a"}, "max": {op.Max, "b > a ? b : a"},
	"rd": {op.Read, "a"}, "wr": {op.Write, "b"}, "swp": {op.Write, "b"},
	"andb": {code: op.And}, "orb": {code: op.Or}, "xor": {code: op.Xor}, "neqv": {code: op.Xor}, "eqv": {code: op.Eqv},
	"shl": {code: op.ShiftLeft}, "shr": {code: op.ShiftRight}, "andl": {code: op.LogicalAnd}, "orl": {code: op.LogicalOr},
}

// An atomicRoutine is what the template needs to know of one name. Its types have their names in C as well.
type atomicRoutine struct {
	Name, Type, Operand    string
	Read, Capture, Returns bool
	Reversed               bool
	Code, CaptureNew       op.Op
	Go                     string // the function that does it, if Go has both types
	Arithmetic, Combine    string // otherwise the C, and the routine that applies it
	Instruction            string // "add" or "sub" where one instruction does it, which is cheaper than the way into Go
	Compare                string // "bool" or "val" for a compare-and-swap
	ByAddress, Out         bool   // complex numbers reach Go by address, and a captured cmplx4 leaves by one
}

func parseAtomic(name string) *atomicRoutine {
	if m := compareName.FindStringSubmatch(name); m != nil {
		return &atomicRoutine{Name: name, Type: "fixed" + m[2], Compare: m[1], Capture: m[3] != ""}
	}
	m := updateName.FindStringSubmatch(name)
	if m == nil {
		return nil
	}
	kind, operator, mixed := m[1], m[2], m[5]
	r := &atomicRoutine{Name: name, Type: kind, Operand: cmp.Or(mixed, kind), Read: operator == "rd", Capture: m[3] != "",
		Reversed: m[4] != "", Code: operators[operator].code, CaptureNew: op.CaptureNew, ByAddress: strings.HasPrefix(kind, "cmplx")}
	r.Returns = r.Capture || r.Read || operator == "swp"
	if r.Out = kind == "cmplx4" && r.Returns && !r.Read; r.Out {
		r.Returns = false
	}
	if r.Reversed {
		r.Code |= op.Reversed
	}
	if size := strings.Trim(kind, "abcdefghijklmnopqrstuvwxyz"); strings.HasPrefix(kind, "fixed") && mixed == "" && (r.Code == op.Add || r.Code == op.Sub) {
		r.Instruction = operator
	} else if len(size) > 1 {
		r.Arithmetic, r.Combine = operators[operator].inC, "__kmpc_atomic_16"
	} else if mixed == "fp" {
		r.Arithmetic, r.Combine = operators[operator].inC, "__kmpc_atomic_"+size
	} else {
		r.Go = strings.TrimSuffix(fmt.Sprintf("weft_atomic_%s_%s", kind, mixed), "_")
	}
	return r
}

// addAtomics binds the names that atomics.c defines.
func (l *library) addAtomics() {
	for _, name := range sortedKeys(l.versions) {
		if r := parseAtomic(name); r != nil {
			l.atomics = append(l.atomics, r)
			l.bindings[name] = binding{&function{names: []string{name}}, byValue}
		}
	}
}

//go:embed atomics.c.tmpl
var atomicsTemplate string

func (l *library) atomicsSource() string { return expand(atomicsTemplate, l.atomics) }

// expand fills in one of this program's own templates, so an error is a bug.
func expand(text string, data any) string {
	var result strings.Builder
	if err := template.Must(template.New("").Parse(text)).Execute(&result, data); err != nil {
		panic(err)
	}
	return result.String()
}
