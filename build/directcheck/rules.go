package main

import (
	"regexp"
	"strings"
)

var (
	initial   = regexp.MustCompile(`\.init(\.\d+)?$`)
	inRuntime = regexp.MustCompile(`^(runtime|internal/runtime/\w+)\.`)

	// What needs no runtime, or is reached only on the way to a crash. build/patch removes the uses of tls_g.
	safe = regexp.MustCompile(`^(runtime\.(mem(move|equal\w*|clrNoHeapPointers)|cmpstring|decoderune|countrunes|complex128div|` +
		`morestack\w*|panic\w+|gopanic|gcWriteBarrier\d|writeBarrier|wbMove|wbZero|typedmemmove|typedslicecopy|memclrHasPointers|` +
		`overflowError|divideError|deferreturn|zerobase|tls_g|x86Has\w+|arm64Has\w+)|sync/atomic\.\w+|internal/runtime/syscall/linux\.Syscall6|` +
		`internal/bytealg\.((Compare|IndexByte|Index|Count)(String)?|MaxLen)|math\.arch\w+|golang\.org/x/sys/unix\.RawSyscall\w*|` +
		`go:itab\.syscall\.Errno,error|type:[^.].*|go:string\..*|\$[fi]\d+\..*|.*\.__cgo_.*)$`)
)

// excused reports whether a call to the runtime is one that these libraries do not make in practice:
// an errno is boxed without allocating, and strconv's callers append to a large enough buffer.
func excused(from, to string) bool {
	return to == "runtime.convT64" && strings.HasPrefix(from, "golang.org/x/sys/unix.") ||
		(to == "runtime.growslice" || to == "runtime.slicebytetostring") && strings.HasPrefix(from, "internal/strconv.")
}

// setByInit is every symbol that some package's initialisation touches.
func (p program) setByInit() map[string]bool {
	touched := map[string]bool{}
	var mark func(name string)
	mark = func(name string) {
		for _, ref := range p[name].refs {
			if s := p[ref]; s != nil && !touched[ref] && !inRuntime.MatchString(ref) {
				touched[ref] = true
				if s.kind == "STEXT" {
					mark(ref)
				}
			}
		}
	}
	for name, s := range p {
		if s.kind == "STEXT" && initial.MatchString(name) {
			mark(name)
		}
	}
	return touched
}

// cSymbols is every C function and variable whose address cgo takes.
func (p program) cSymbols() map[string]bool {
	inC := map[string]bool{}
	for name, s := range p {
		if strings.Contains(name, "._Cfpvar_") || strings.Contains(name, "._Cvar_") {
			for _, ref := range s.refs {
				inC[ref] = true
			}
		}
	}
	return inC
}

// faults gives a shortest chain for each reference that breaks the rules.
func (p program) faults(entries []string) (faults []string) {
	setByInit, inC := p.setByInit(), p.cSymbols()
	problem := func(name string) string {
		switch s := p[name]; {
		case inRuntime.MatchString(name):
			return "needs the Go runtime"
		case s == nil || s.assembly:
			return "is assembly that is not on the list, or is not in the listing"
		case strings.HasSuffix(s.kind, "BSS") && setByInit[name]:
			return "is set by init"
		}
		return ""
	}
	const start = "C"
	p[start] = &symbol{refs: entries}
	chain := map[string]string{start: start}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		from, reported := queue[0], map[string]bool{}
		for _, to := range p[from].refs {
			if chain[to] != "" || reported[to] || inC[to] || safe.MatchString(to) || excused(from, to) {
				continue
			}
			if why := problem(to); why != "" {
				reported[to] = true
				faults = append(faults, chain[from]+" -> "+to+" "+why)
				continue
			}
			chain[to] = chain[from] + " -> " + to
			queue = append(queue, to)
		}
	}
	return faults
}

// leafFaults names each function that C cannot safely jump to on amd64.
func (p program) leafFaults(leaves []string) (faults []string) {
	for _, name := range leaves {
		if s := p[name]; s == nil || s.notLeaf {
			faults = append(faults, name+" is marked //weft:leaf, but makes a call or uses a register that C preserves")
		}
	}
	return faults
}
