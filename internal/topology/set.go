// Package topology knows the machine: its CPUs, how they are grouped, how much of them the process may use, and the
// lists of places that settings make of them.
package topology

import (
	"math/bits"

	"weft/internal/sys"
	"weft/internal/text"
)

// A Set is a set of CPUs, by the system's numbers. It takes 1 KiB, and the settings may be read on a thread with the
// smallest of stacks, so code deep in that reading fills sets through pointers.
type Set sys.CPUMask

// Mask is the set as package sys takes it.
func (s *Set) Mask() *sys.CPUMask { return (*sys.CPUMask)(s) }

// Has reports whether the set has a CPU. Any number may be asked for.
func (s *Set) Has(cpu int) bool { return uint(cpu) < sys.MaxCPUs && s[cpu/64]>>(cpu%64)&1 != 0 }

// Add adds a CPU below sys.MaxCPUs.
func (s *Set) Add(cpu int) { s[cpu/64] |= 1 << (cpu % 64) }

// Remove removes a CPU below sys.MaxCPUs.
func (s *Set) Remove(cpu int) { s[cpu/64] &^= 1 << (cpu % 64) }

// Join adds the CPUs of another set.
func (s *Set) Join(other *Set) {
	for i := range s {
		s[i] |= other[i]
	}
}

// Keep removes the CPUs that another set lacks.
func (s *Set) Keep(other *Set) {
	for i := range s {
		s[i] &= other[i]
	}
}

// Count is the number of CPUs.
func (s *Set) Count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// End is one more than the highest CPU, or 0 for the empty set.
func (s *Set) End() int {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i] != 0 {
			return 64*i + bits.Len64(s[i])
		}
	}
	return 0
}

// All yields the CPUs in rising order.
func (s *Set) All(yield func(cpu int) bool) {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// Show writes the set as Linux does, such as 0-3,8.
func (s *Set) Show(b *text.Buffer) {
	separator := ""
	for cpu := range s.All {
		switch {
		case !s.Has(cpu - 1):
			b.Add(separator)
		case !s.Has(cpu + 1):
			b.Add("-")
		default:
			continue
		}
		b.AddInt(int64(cpu))
		separator = ","
	}
}

// AddList adds the CPUs of a list such as Show writes, and reports whether it was one.
func (s *Set) AddList(list string) bool {
	in := text.Scanner{Rest: list}
	for more := !in.Done(); more; more = in.Accept(',') {
		cpus, ok := scanRange(&in)
		if !ok {
			return false
		}
		for i := range cpus.count {
			s.Add(cpus.at(i))
		}
	}
	return in.Done()
}

// An interval is count numbers, each a stride from the one before.
type interval struct{ first, count, stride int }

func (v interval) at(i int) int { return v.first + i*v.stride }

func scanCPU(in *text.Scanner) (int, bool) { return scanInt(in, 0, sys.MaxCPUs-1) }

func scanInt(in *text.Scanner, low, high int64) (int, bool) {
	n, ok := in.Number(low, high)
	return int(n), ok
}

// scanRange reads first, first-last or first-last:stride. A range runs downward only with a negative stride.
func scanRange(in *text.Scanner) (interval, bool) {
	first, ok := scanCPU(in)
	last, stride := first, 1
	if ok && in.Accept('-') {
		if last, ok = scanCPU(in); ok && in.Accept(':') {
			stride, ok = scanInt(in, -sys.MaxCPUs, sys.MaxCPUs)
		}
	}
	if !ok || stride == 0 || (last-first)*stride < 0 {
		return interval{}, false
	}
	return interval{first, (last-first)/stride + 1, stride}, true
}
