package topology

import (
	"slices"

	"weft/internal/sys"
	"weft/internal/text"
)

// MaxPlaces limits a list of places, counting those that are written and then excluded.
const MaxPlaces = 8192

// Places is a list of places, each a set of CPUs. The zero value is empty.
type Places struct {
	Dropped int // how many more were named, but had none of the machine's CPUs

	count, width int
	words        []uint64 // the first width words of each set
}

// Len is the number of places.
func (p *Places) Len() int { return p.count }

// At is the CPUs of a place. A number that is no place's gives the empty set.
func (p *Places) At(place int) (cpus Set) {
	if uint(place) < uint(p.count) {
		copy(cpus[:], p.row(place))
	}
	return cpus
}

func (p *Places) row(place int) []uint64 { return p.words[place*p.width:][:p.width] }

// Free empties the list.
func (p *Places) Free() {
	sys.FreeSlice(p.words)
	*p = Places{}
}

// Show writes the list as a value of OMP_PLACES.
func (p *Places) Show(b *text.Buffer) {
	for place := range p.count {
		if place > 0 {
			b.Add(",")
		}
		cpus, separator, start := p.At(place), "{", 0
		for cpu := range cpus.All {
			if !cpus.Has(cpu - 1) {
				b.Add(separator)
				b.AddInt(int64(cpu))
				separator, start = ",", cpu
			} else if !cpus.Has(cpu + 1) {
				b.Add(":")
				b.AddInt(int64(cpu - start + 1))
			}
		}
		b.Add("}")
	}
}

// add appends a place, and reports whether the limit left room for it.
func (p *Places) add(cpus *Set) bool {
	if p.count == MaxPlaces {
		return false
	}
	if width := (cpus.End() + 63) / 64; width > p.width {
		narrow := *p
		p.width = min(2*width, len(cpus))
		p.words = sys.NewSlice[uint64](p.count * p.width)
		for place := range p.count {
			copy(p.row(place), narrow.row(place))
		}
		narrow.Free()
	}
	p.words = sys.Grow(p.words, (p.count+1)*p.width)
	copy(p.row(p.count), cpus[:])
	p.count++
	return true
}

// finish ends a parser's work. It confines the places to the machine, and reports whether there is a list.
func (p *Places) finish(m *Machine, parsed bool) bool {
	for place := range p.count {
		var cpus Set
		copy(cpus[:], p.row(place))
		if cpus.Keep(&m.CPUs); cpus.End() == 0 {
			p.Dropped++
		} else {
			copy(p.row(place-p.Dropped), cpus[:])
		}
	}
	if p.count -= p.Dropped; !parsed || p.count == 0 {
		p.Free()
	}
	return p.count > 0
}

// SetWhole fills an empty list with one place that is all of the machine.
func (p *Places) SetWhole(m *Machine) { p.add(&m.CPUs) }

// SetGroups fills an empty list with the groups of a level, neighbours together.
func (p *Places) SetGroups(m *Machine, level Level) { p.addGroups(m, level, MaxPlaces, 1) }

func (p *Places) addGroups(m *Machine, level Level, count, stride int) {
	var seen Set
	list, groups := m.positions(), 0
	for _, at := range list {
		if seen.Has(int(at.cpu)) || p.count == count {
			continue
		}
		var group Set
		m.addGroup(&group, level, int(at.cpu))
		if seen.Join(&group); groups%stride == 0 {
			p.add(&group)
		}
		groups++
	}
	sys.FreeSlice(list)
}

// Parse fills an empty list from a value of OMP_PLACES, and reports whether that gave any place.
func (p *Places) Parse(m *Machine, value string) bool {
	in := text.Scanner{Rest: value}
	level, ok := in.OneOf(levelNames[:]...)
	if !ok {
		return p.finish(m, p.scanList(&in) && in.Done())
	}
	count, stride := MaxPlaces, 1
	if in.Accept('(') {
		if count, ok = scanInt(&in, 1, MaxPlaces); ok && in.Accept(':') {
			stride, ok = scanInt(&in, 1, MaxPlaces)
		}
		ok = ok && in.Accept(')')
	}
	if ok {
		p.addGroups(m, Level(level), count, stride)
	}
	return p.finish(m, ok && in.Done())
}

func (p *Places) scanList(in *text.Scanner) bool {
	for written, more := 0, true; more; more = in.Accept(',') {
		var place Set
		exclude := in.Accept('!')
		if !scanPlace(in, &place) {
			return false
		}
		shifts, ok := interval{count: 1}, true
		if !exclude {
			shifts, ok = scanInterval(in, 0)
		}
		if written += shifts.count; !ok || written > MaxPlaces {
			return false
		}
		if exclude {
			p.exclude(&place)
			continue
		}
		for i := range shifts.count {
			var shifted Set
			if !shifted.addShifted(&place, shifts.at(i)) {
				return false
			}
			p.add(&shifted)
		}
	}
	return true
}

// exclude removes the first place that equals the given one.
func (p *Places) exclude(cpus *Set) {
	if cpus.End() > 64*p.width {
		return
	}
	for place := range p.count {
		if slices.Equal(p.row(place), cpus[:p.width]) {
			copy(p.words[place*p.width:], p.words[(place+1)*p.width:p.count*p.width])
			p.count--
			return
		}
	}
}

// addShifted adds the CPUs at a distance from those of another set, and reports whether all are numbers of CPUs.
func (s *Set) addShifted(other *Set, distance int) bool {
	words, bits := distance>>6, uint(distance&63)
	for i, word := range other {
		for j, part := range [2]uint64{word << bits, word >> (64 - bits)} {
			if to := i + words + j; uint(to) < uint(len(s)) {
				s[to] |= part
			} else if part != 0 {
				return false
			}
		}
	}
	return true
}

// scanPlace reads a CPU, or a list of CPUs in braces that is not empty.
func scanPlace(in *text.Scanner, place *Set) bool {
	if cpu, ok := scanCPU(in); ok {
		place.Add(cpu)
		return true
	}
	if !in.Accept('{') {
		return false
	}
	var excluded Set
	for more := true; more; more = in.Accept(',') {
		exclude := in.Accept('!')
		first, ok := scanCPU(in)
		if !ok {
			return false
		}
		if exclude {
			excluded.Add(first)
			continue
		}
		cpus, ok := scanInterval(in, first)
		if !ok || uint(cpus.at(cpus.count-1)) >= sys.MaxCPUs {
			return false
		}
		for i := range cpus.count {
			place.Add(cpus.at(i))
		}
	}
	for cpu := range excluded.All {
		place.Remove(cpu)
	}
	return in.Accept('}') && place.End() > 0
}

// scanInterval reads what may follow a CPU or a place: nothing, :count or :count:stride.
func scanInterval(in *text.Scanner, first int) (v interval, ok bool) {
	v, ok = interval{first, 1, 1}, true
	if in.Accept(':') {
		if v.count, ok = scanInt(in, 1, MaxPlaces); ok && in.Accept(':') {
			v.stride, ok = scanInt(in, -sys.MaxCPUs, sys.MaxCPUs)
		}
	}
	return v, ok
}
