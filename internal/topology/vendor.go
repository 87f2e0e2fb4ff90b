package topology

import (
	"slices"
	"strings"

	"weft/internal/sys"
	"weft/internal/text"
)

// ParseGOMP fills an empty list from a value of GOMP_CPU_AFFINITY, and reports whether that gave any place.
func (p *Places) ParseGOMP(m *Machine, value string) bool {
	in := text.Scanner{Rest: value}
	for !in.Done() {
		if !p.scanSingles(&in) {
			return p.finish(m, false)
		}
		in.Accept(',') // or only a blank
	}
	return p.finish(m, true)
}

// scanSingles reads a range of CPUs, and adds a place for each.
func (p *Places) scanSingles(in *text.Scanner) bool {
	cpus, ok := scanRange(in)
	for i := 0; ok && i < cpus.count; i++ {
		var place Set
		place.Add(cpus.at(i))
		ok = p.add(&place)
	}
	return ok
}

// An Arrangement is the type in a value of KMP_AFFINITY.
type Arrangement uint8

// The arrangements. Those up to Disabled bind nothing.
const (
	None Arrangement = iota
	Disabled
	Compact
	Scatter
	Balanced
	Explicit
	Logical
	Physical
)

// A KMPAffinity is a value of KMP_AFFINITY.
type KMPAffinity struct {
	Arrangement Arrangement
	Verbose     bool // report each binding
	Reset       bool // release the primary thread after each outermost region
	NoRespect   bool // use CPUs outside the process's mask

	granularity     Level
	permute, offset int
	list            string // between the brackets of proclist
}

// Parse reads a value, which must outlast k, and reports whether it was one.
func (k *KMPAffinity) Parse(value string) bool {
	*k = KMPAffinity{granularity: Cores}
	in := text.Scanner{Rest: value}
	var numbers [2]int
	for given, more := 0, true; more; more = in.Accept(',') {
		if n, ok := scanCPU(&in); ok && given < len(numbers) {
			numbers[given] = n
			given++
		} else if ok || !k.scanWord(&in) {
			return false
		}
	}
	k.permute, k.offset = numbers[0], numbers[1]
	switch k.Arrangement { // two older types have only an offset
	case Logical:
		k.permute, k.offset = 0, numbers[0]
	case Physical:
		k.permute, k.offset = 1, numbers[0]
	case None:
		if k.list != "" {
			k.Arrangement = Explicit
		}
	}
	return in.Done() && (k.Arrangement != Explicit || k.list != "")
}

func (k *KMPAffinity) scanWord(in *text.Scanner) bool {
	if n, ok := in.OneOf("none", "disabled", "compact", "scatter", "balanced", "explicit", "logical", "physical"); ok {
		k.Arrangement = Arrangement(n)
	} else if n, ok := in.OneOf("noverbose", "verbose"); ok {
		k.Verbose = n == 1
	} else if n, ok := in.OneOf("noreset", "reset"); ok {
		k.Reset = n == 1
	} else if n, ok := in.OneOf("respect", "norespect"); ok {
		k.NoRespect = n == 1
	} else if _, ok := in.OneOf("granularity", "gran"); ok && in.Accept('=') {
		k.granularity, ok = scanUnit(in)
		return ok
	} else if !ok && in.Word("proclist") {
		return in.Accept('=') && in.Accept('[') && k.scanToBracket(in)
	} else {
		_, ignored := in.OneOf("warnings", "nowarnings", "duplicates", "noduplicates")
		return ignored && !ok
	}
	return true
}

func (k *KMPAffinity) scanToBracket(in *text.Scanner) (closed bool) {
	k.list, in.Rest, closed = strings.Cut(in.Rest, "]")
	return closed
}

// Arrange fills an empty list as an arrangement that binds says, and reports whether that gave any place.
func (p *Places) Arrange(m *Machine, k *KMPAffinity) bool {
	switch k.Arrangement {
	case Balanced:
		p.SetGroups(m, k.granularity)
	case Explicit:
		in := text.Scanner{Rest: k.list}
		if !p.finish(m, p.scanProcList(&in) && in.Done()) {
			return false
		}
		p.widen(m, k.granularity)
	default:
		p.addOrdered(m, k)
	}
	return true
}

// scanProcList reads ranges of single CPUs, and sets in braces.
func (p *Places) scanProcList(in *text.Scanner) bool {
	for more := true; more; more = in.Accept(',') {
		if !in.Accept('{') {
			if !p.scanSingles(in) {
				return false
			}
			continue
		}
		var place Set
		list, rest, closed := strings.Cut(in.Rest, "}")
		if in.Rest = rest; !closed || !place.AddList(list) || place.End() == 0 || !p.add(&place) {
			return false
		}
	}
	return true
}

// widen adds to each place the CPUs that share a group with it.
func (p *Places) widen(m *Machine, level Level) {
	narrow := *p
	*p = Places{Dropped: narrow.Dropped}
	leaders := m.leadersAt(level)
	for place := range narrow.count {
		var cpus, groups Set
		copy(cpus[:], narrow.row(place))
		for cpu := range cpus.All {
			groups.Add(int(leaders[cpu]))
		}
		for cpu := range m.CPUs.All {
			if groups.Has(int(leaders[cpu])) {
				cpus.Add(cpu)
			}
		}
		p.add(&cpus)
	}
	narrow.Free()
}

// addOrdered adds a place for each CPU. The order is by socket, core and thread, except that the innermost
// permute of these come first, innermost foremost. Scatter counts permute from the other end.
func (p *Places) addOrdered(m *Machine, k *KMPAffinity) {
	inner := min(k.permute, pathDepth-1)
	if k.Arrangement == Scatter {
		inner = pathDepth - 1 - inner
	}
	list := m.positions()
	for i := range list {
		path := list[i].path[:]
		slices.Reverse(path)
		slices.Reverse(path[inner:])
	}
	sortPositions(list)
	for i := range list {
		var group Set
		m.addGroup(&group, k.granularity, int(list[(i+k.offset)%len(list)].cpu))
		p.add(&group)
	}
	sys.FreeSlice(list)
}
