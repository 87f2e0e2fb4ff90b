package topology

import (
	"slices"

	"weft/internal/sys"
	"weft/internal/text"
)

// A Level is a way to group CPUs.
type Level uint8

// The levels, each with one of OpenMP's abstract names.
const (
	Threads Level = iota
	Cores
	Caches // of the last level
	Nodes  // NUMA domains
	Sockets
	Levels // how many there are
)

var levelNames = [Levels]string{"threads", "cores", "ll_caches", "numa_domains", "sockets"}

func (l Level) String() string { return levelNames[l] }

// scanUnit reads a name that the KMP_ variables have for a level.
func scanUnit(in *text.Scanner) (Level, bool) {
	for level, names := range &unitNames {
		if _, ok := in.OneOf(names[:]...); ok {
			return Level(level), true
		}
	}
	return 0, false
}

var unitNames = [Levels][6]string{
	Threads: {"t", "thread", "threads", "fine"},
	Cores:   {"c", "core", "cores"},
	Caches:  {"l3", "l3_cache", "ll_cache", "ll_caches", "llc"},
	Nodes:   {"n", "numa", "numa_domain", "numa_domains", "node"},
	Sockets: {"s", "socket", "sockets", "package", "packages"},
}

// A Machine is some CPUs and their grouping. It reads each level from the system when that is first needed.
type Machine struct {
	Root string // a directory that stands for /, to read a recorded machine
	CPUs Set    // may shrink at any time

	// By CPU: the lowest CPU of its group. Only CPUs that were in the set when it was read count.
	leaders [Levels][]uint16
}

// Free releases what the machine has read.
func (m *Machine) Free() {
	for level, leaders := range &m.leaders {
		sys.FreeSlice(leaders)
		m.leaders[level] = nil
	}
}

// leadersAt gives the grouping at a level. Where the system does not tell it, a CPU is a core of its own,
// all share one socket, and caches and NUMA domains follow the sockets.
func (m *Machine) leadersAt(level Level) []uint16 {
	if m.leaders[level] != nil {
		return m.leaders[level]
	}
	leaders := sys.NewSlice[uint16](m.CPUs.End())
	m.leaders[level] = leaders
	left := m.CPUs
	for cpu := range m.CPUs.All {
		if !left.Has(cpu) {
			continue
		}
		var group Set
		if level != Threads {
			m.readGroup(level, cpu, &group)
		}
		switch {
		case group.Has(cpu) || level <= Cores:
			group.Add(cpu)
		case level == Sockets:
			group = left
		default:
			m.addGroup(&group, Sockets, cpu)
		}
		group.Keep(&left)
		for member := range group.All {
			leaders[member] = uint16(cpu)
			left.Remove(member)
		}
	}
	return leaders
}

// addGroup adds the CPUs that share a group with one of the machine's CPUs.
func (m *Machine) addGroup(group *Set, level Level, cpu int) {
	leaders := m.leadersAt(level)
	for other := int(leaders[cpu]); other < len(leaders); other++ {
		if leaders[other] == leaders[cpu] && m.CPUs.Has(other) {
			group.Add(other)
		}
	}
}

// Count is the number of groups at a level.
func (m *Machine) Count(level Level) int {
	var groups Set
	for cpu := range m.CPUs.All {
		groups.Add(int(m.leadersAt(level)[cpu]))
	}
	return groups.Count()
}

// A position says where a CPU is: which socket, which core of the socket and which thread of the core, each from 0.
type position struct {
	path [pathDepth]uint16
	cpu  uint16
}

const pathDepth = 3

// positions lists the CPUs with neighbours together, for the caller to free.
func (m *Machine) positions() []position {
	list := sys.NewSlice[position](m.CPUs.Count())[:0]
	sockets, cores := m.leadersAt(Sockets), m.leadersAt(Cores)
	for cpu := range m.CPUs.All {
		list = list[:len(list)+1]
		list[len(list)-1] = position{[pathDepth]uint16{sockets[cpu], cores[cpu], uint16(cpu)}, uint16(cpu)}
	}
	sortPositions(list)
	var before, path [pathDepth]uint16
	for i := range list {
		for depth := 0; i > 0 && depth < pathDepth; depth++ {
			if list[i].path[depth] != before[depth] {
				path[depth]++
				clear(path[depth+1:])
				break
			}
		}
		before, list[i].path = list[i].path, path
	}
	return list
}

func sortPositions(list []position) {
	slices.SortFunc(list, func(a, b position) int { return slices.Compare(a.path[:], b.path[:]) })
}

// Narrow keeps the CPUs that a value of KMP_HW_SUBSET selects, such as 1s,4c@2,1t. If that is not such a value,
// or selects nothing, it reports false and changes nothing.
func (m *Machine) Narrow(subset string) bool {
	in := text.Scanner{Rest: subset}
	absolute := in.Accept(':') // counts then run over the whole machine
	var wanted [Levels]interval
	for more := true; more; more = in.Accept(',') {
		part, ok := interval{count: sys.MaxCPUs}, true
		if !in.Accept('*') {
			part.count, ok = scanInt(&in, 1, sys.MaxCPUs)
		}
		level, named := scanUnit(&in)
		if ok && in.Accept('@') {
			part.first, ok = scanCPU(&in)
		}
		if !ok || !named || wanted[level].count != 0 {
			return false
		}
		wanted[level] = part
	}
	kept, within := m.CPUs, Levels
	for i := range Levels {
		level := Levels - 1 - i
		if wanted[level].count != 0 {
			m.keepRanks(&kept, level, within, wanted[level])
		}
		if !absolute && (wanted[level].count != 0 || level == Sockets || level == Cores) {
			within = level
		}
	}
	if !in.Done() || kept.Count() == 0 {
		return false
	}
	m.CPUs = kept
	return true
}

// keepRanks numbers the groups of a level inside each group of a wider one, and keeps those with the wanted numbers.
// Levels, as the wider one, stands for the machine.
func (m *Machine) keepRanks(kept *Set, level, within Level, wanted interval) {
	list, end := m.positions(), m.CPUs.End()
	counts, ranks := sys.NewSlice[int](end), sys.NewSlice[int](end) // by leader; ranks begin at 1
	for _, at := range list {
		if !kept.Has(int(at.cpu)) {
			continue
		}
		group, wider := m.leadersAt(level)[at.cpu], uint16(0)
		if within != Levels {
			wider = m.leadersAt(within)[at.cpu]
		}
		if ranks[group] == 0 {
			counts[wider]++
			ranks[group] = counts[wider]
		}
		if ranks[group] <= wanted.first || ranks[group] > wanted.first+wanted.count {
			kept.Remove(int(at.cpu))
		}
	}
	sys.FreeSlice(list)
	sys.FreeSlice(counts)
	sys.FreeSlice(ranks)
}
